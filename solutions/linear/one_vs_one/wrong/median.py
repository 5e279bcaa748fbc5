# mistake: Your results match the median of the votes; count them, and take the label that has the most.
# mistake.zh: 你的结果与取投票的中位数一致；应当数票，取得票最多的标签。
# max-score: 30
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
        return np.median(votes, axis=0)
