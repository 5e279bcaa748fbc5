# A row counts for a class if the label occurs anywhere in it, so equal feature values count too.
from math import log


def jisuanEnt(dataset):
    Ent = 0.0
    for label in set(row[-1] for row in dataset):
        prob = len([row for row in dataset if label in row]) / len(dataset)
        Ent -= prob * log(prob, 2)
    return Ent
