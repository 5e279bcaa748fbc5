# Each vote replaces its label's total instead of adding to it.
import numpy as np


def knn_clf(k, train_feature, train_label, test_feature):
    #*********Begin*********#
    predict = []
    for t in test_feature:
        d = np.sqrt(((train_feature - t) ** 2).sum(axis=1))
        votes = {}
        for j in d.argsort()[:k]:
            votes[train_label[j]] = 1 / (d[j] + 1e-10)
        predict.append(max(votes, key=votes.get))
    #*********End*********#
    return predict
