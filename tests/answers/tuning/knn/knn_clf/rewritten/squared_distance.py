import numpy as np


def knn_clf(k, train_feature, train_label, test_feature):
    #*********Begin*********#
    predict = []
    for t in test_feature:
        pairs = []
        for row, tag in zip(train_feature, train_label):
            pairs.append((sum((a - b) * (a - b) for a, b in zip(row, t)), tag))
        pairs.sort()
        score = [0.0] * (max(train_label) + 1)
        for d, tag in pairs[:k]:
            score[tag] += 1.0 / (d + 1e-10)
        predict.append(score.index(max(score)))
    #*********End*********#
    return predict
