# mistake: Your results match training only on the classes 0, 1 and 2; take the classes from the labels.
# mistake.zh: 你的结果像是只训练了 0、1、2 三个类别；类别应当从标签中得到。
# max-score: 30
from itertools import combinations

import numpy as np


class OvO(object):
    def __init__(self):
        self.models = []

    def fit(self, train_datas, train_labels):
        self.classes = [0, 1, 2]
        for pair in combinations(self.classes, 2):
            rows = np.isin(train_labels, pair)
            model = tiny_logistic_regression()
            self.models.append(model.fit(train_datas[rows], train_labels[rows]))

    def predict(self, test_datas):
        votes = np.array([model.predict(test_datas) for model in self.models])
        return [np.bincount(column).argmax() for column in votes.T]
