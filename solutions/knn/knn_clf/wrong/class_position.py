# mistake: Your results are positions in the sorted list of classes, not the labels, which need not be 0, 1, 2, ….
# mistake.zh: 你返回的是类别排序后的位置，而不是标签本身；标签不一定是 0、1、2……
# min-score: 50
# max-score: 90
import numpy as np


def knn_clf(k, train_feature, train_label, test_feature):
    classes = np.unique(train_label)
    predict = []
    for point in test_feature:
        distances = np.sqrt(((train_feature - point) ** 2).sum(axis=1))
        near = np.argsort(distances)[:k]
        weights = 1 / (distances[near] + 1e-10)
        predict.append(np.argmax([weights[train_label[near] == c].sum() for c in classes]))
    return np.array(predict)
