# mistake: Your results are positions in the sorted list of classes, not the labels, which need not be 0, 1, 2, ….
# mistake.zh: 你返回的是类别排序后的位置，而不是标签本身；标签不一定是 0、1、2……
# min-score: 50
# max-score: 90
from itertools import combinations

import numpy as np


class OvO(object):
    def __init__(self):
        self.models = []

    def fit(self, train_datas, train_labels):
        self.classes = np.unique(train_labels)
        for pair in combinations(self.classes, 2):
            rows = np.isin(train_labels, pair)
            model = tiny_logistic_regression()
            self.models.append(model.fit(train_datas[rows], train_labels[rows]))

    def predict(self, test_datas):
        votes = np.array([model.predict(test_datas) for model in self.models])
        return (votes[:, :, None] == self.classes).sum(axis=0).argmax(axis=1)
