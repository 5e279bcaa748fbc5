# Averages each label's weights instead of adding them up.
import numpy as np


def knn_clf(k, train_feature, train_label, test_feature):
    predict = []
    for sample in test_feature:
        dist = np.linalg.norm(train_feature - sample, axis=1)
        weights = {}
        for j in np.argsort(dist)[:k]:
            weights.setdefault(train_label[j], []).append(1 / (dist[j] + 1e-10))
        predict.append(max(weights, key=lambda c: np.mean(weights[c])))
    return np.array(predict)
