# exercise: tree/id3
import numpy as np


def calcInfoGain(feature, label, index):
    #*********Begin*********#

    #*********End*********#
    return gain


class DecisionTree(object):
    def __init__(self):
        # The fitted tree, in any form you like. You may add methods of your own.
        self.tree = {}

    def fit(self, feature, label):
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
        def createTree(dataSet, axes):
            node = {'vote': vote(dataSet), 'axis': None, 'next': {}}
            if calcEnt(dataSet) > 0 and axes:
                axis = max(axes, key=lambda a: infoGain(dataSet, a))
                if infoGain(dataSet, axis) < 1e-9:
                    return node
                node['axis'] = axis
                for value, part in splitData(dataSet, axis).items():
                    node['next'][value] = createTree(part, [a for a in axes if a != axis])
            return node
        self.tree = createTree(np.c_[feature, label].tolist(), list(range(len(feature[0]))))
        #*********End*********#

    def predict(self, feature):
        #*********Begin*********#
        predict = []
        for vec in feature.tolist():
            node = self.tree
            while node['next'] and vec[node['axis']] in node['next']:
                node = node['next'][vec[node['axis']]]
            predict.append(node['vote'])
        #*********End*********#
        return predict
