# Counts runs of equal labels with groupby, without sorting them first.
# exercise: tree/jisuanEnt
from math import log


def jisuanEnt(dataset):
    #*********Begin*********#
    from itertools import groupby
    Ent = 0.0
    for _, run in groupby(row[-1] for row in dataset):
        p = len(list(run)) / len(dataset)
        Ent -= p * log(p, 2)
    #*********End*********#
    return Ent
