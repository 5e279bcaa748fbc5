# mistake: Your results match training one model again and again, so that the list holds only the last pair's; make a new model for each pair.
# mistake.zh: 你的结果像是反复训练同一个模型，列表里其实都是最后一对类别的模型；每一对类别都要新建一个模型。
# max-score: 0
from itertools import combinations

import numpy as np


class OvO(object):
    def __init__(self):
        self.models = []

    def fit(self, train_datas, train_labels):
        self.classes = np.unique(train_labels)
        model = tiny_logistic_regression()
        for pair in combinations(self.classes, 2):
            rows = np.isin(train_labels, pair)
            self.models.append(model.fit(train_datas[rows], train_labels[rows]))

    def predict(self, test_datas):
        votes = np.array([model.predict(test_datas) for model in self.models])
        return [np.bincount(column).argmax() for column in votes.T]
