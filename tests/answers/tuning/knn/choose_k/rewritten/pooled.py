import numpy as np


class kNNClassifier(object):
    def __init__(self, k):
        self.k = k
        self.train_feature = None
        self.train_label = None

    def fit(self, feature, label):
        #*********Begin*********#
        pass
        #*********End*********#

    def predict(self, feature):
        #*********Begin*********#
        pass
        #*********End*********#


def choose_k(feature, label, folds, candidates):
    #*********Begin*********#
    scores = []
    for k in candidates:
        correct = 0
        for i in range(len(label)):
            rest = [j for j in range(len(label)) if folds[j] != folds[i]]
            rest.sort(key=lambda j: sum((feature[j] - feature[i]) ** 2))
            if [label[j] for j in rest[:k]].count(label[i]) * 2 > k:
                correct += 1
        scores.append(correct / len(label))
    best_k = candidates[scores.index(max(scores))]
    #*********End*********#
    return best_k, scores
