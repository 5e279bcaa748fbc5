# exercise: tree/jisuanEnt
from math import log


def jisuanEnt(dataset):
    #*********Begin*********#
    tally = {}
    for *_, name in dataset:
        tally[name] = tally.get(name, 0) + 1
    n = len(dataset)
    Ent = log(n) - sum(c * log(c) for c in tally.values()) / n
    #*********End*********#
    return Ent
