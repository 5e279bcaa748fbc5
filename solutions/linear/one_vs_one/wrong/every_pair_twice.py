# mistake: You train each pair twice, once in each order; one model for each pair is enough.
# mistake.zh: 你把每一对类别按两种顺序各训练了一次；每一对只需要一个模型。
# min-score: 50
# max-score: 90
from itertools import permutations

import numpy as np


class OvO(object):
    def __init__(self):
        self.models = []

    def fit(self, train_datas, train_labels):
        self.classes = np.unique(train_labels)
        for pair in permutations(self.classes, 2):
            rows = np.isin(train_labels, pair)
            model = tiny_logistic_regression()
            self.models.append(model.fit(train_datas[rows], train_labels[rows]))

    def predict(self, test_datas):
        votes = np.array([model.predict(test_datas) for model in self.models])
        return [np.bincount(column).argmax() for column in votes.T]
