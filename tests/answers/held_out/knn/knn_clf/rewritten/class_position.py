import numpy as np


def knn_clf(k, train_feature, train_label, test_feature):
    names = sorted(set(train_label))
    predict = np.zeros(len(test_feature), dtype=int)
    for t in range(len(test_feature)):
        diff = np.tile(test_feature[t], (len(train_feature), 1)) - train_feature
        dist = (diff ** 2).sum(axis=1) ** 0.5
        box = [0.0] * len(names)
        for j in dist.argsort()[:k]:
            box[names.index(train_label[j])] += 1.0 / (dist[j] + 1e-10)
        predict[t] = box.index(max(box))
    return predict
