# mistake: Your results match pairing each class only with the next one; every pair needs a model.
# mistake.zh: 你的结果像是每个类别只与下一个类别配对；每一对类别都需要一个模型。
# max-score: 0
import numpy as np


class OvO(object):
    def __init__(self):
        self.models = []

    def fit(self, train_datas, train_labels):
        self.classes = np.unique(train_labels)
        for pair in zip(self.classes, self.classes[1:]):
            rows = np.isin(train_labels, pair)
            model = tiny_logistic_regression()
            self.models.append(model.fit(train_datas[rows], train_labels[rows]))

    def predict(self, test_datas):
        votes = np.array([model.predict(test_datas) for model in self.models])
        return [np.bincount(column).argmax() for column in votes.T]
