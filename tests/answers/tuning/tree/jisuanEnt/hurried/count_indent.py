# fault: `labelCounts[currentLabel] += 1` is indented inside the `if`, so every label is counted only once.
#encoding=utf8
from math import log


def jisuanEnt(dataset):
    '''
    input:
        dataset(list): the samples, each a list whose last item is its label
    output:
        Ent(float): the entropy of the labels, in bits
    '''
    #*********Begin*********#
    numEntries = len(dataset)
    labelCounts = {}
    for featVec in dataset:
        currentLabel = featVec[-1]
        if currentLabel not in labelCounts.keys():
            labelCounts[currentLabel] = 0
            labelCounts[currentLabel] += 1
    Ent = 0.0
    for key in labelCounts:
        prob = float(labelCounts[key])/numEntries
        Ent -= prob * log(prob, 2)
    #*********End*********#
    return Ent
