# exercise: tree/pre_pruning
import numpy as np


def calcInfoGain(feature, label, index):
    #*********Begin*********#

    #*********End*********#
    return gain


def pre_pruning(train_feature, train_label, val_feature, val_label):
    #*********Begin*********#
    from math import log
    def calcEnt(dataSet):
        counts = {}
        for vec in dataSet:
            counts[vec[-1]] = counts.get(vec[-1], 0) + 1
        return -sum(n / len(dataSet) * log(n / len(dataSet), 2) for n in counts.values())
    def splitData(dataSet, axis):
        parts = {}
        for vec in dataSet:
            parts.setdefault(vec[axis], []).append(vec)
        return parts
    def vote(dataSet):
        classList = [vec[-1] for vec in dataSet]
        return max(classList, key=classList.count)
    def infoGain(dataSet, axis):
        return calcEnt(dataSet) - sum(len(p) * calcEnt(p) for p in splitData(dataSet, axis).values()) / len(dataSet)
    def createTree(dataSet, valSet, axes):
        top = vote(dataSet)
        if calcEnt(dataSet) == 0 or len(axes) == 0:
            return top
        axis = max(axes, key=lambda a: infoGain(dataSet, a))
        parts = splitData(dataSet, axis)
        errLeaf = errSplit = 0
        for vec in valSet:
            guess = vote(parts[vec[axis]]) if vec[axis] in parts else top
            errLeaf += vec[-1] != top
            errSplit += vec[-1] != guess
        if errSplit > errLeaf:
            return top
        node = {'feature': axis, 'label': top, 'branches': {}}
        for value in parts:
            subVal = [vec for vec in valSet if vec[axis] == value]
            node['branches'][value] = createTree(parts[value], subVal, [a for a in axes if a != axis])
        return node
    tree = createTree(np.c_[train_feature, train_label].tolist(), np.c_[val_feature, val_label].tolist(), list(range(train_feature.shape[1])))
    #*********End*********#
    return tree
