import numpy as np
from sklearn.tree import DecisionTreeClassifier


class RandomForestClassifier:
    def __init__(self, n_model=10):
        self.n_model = n_model

    def fit(self, feature, label):
        rng = np.random.default_rng()
        m, n = feature.shape
        self.classes = np.unique(label)
        self.col_indexs = np.sort(rng.random((self.n_model, n)).argsort()[:, :int(np.log(n))])
        self.models = [
            DecisionTreeClassifier(criterion="entropy").fit(feature[np.ix_(rows, used)], label[rows])
            for rows, used in zip(rng.integers(m, size=(self.n_model, m)), self.col_indexs)
        ]

    def predict(self, feature):
        votes = np.array([tree.predict(feature[:, used]) for tree, used in zip(self.models, self.col_indexs)])
        return self.classes[(votes[:, :, None] == self.classes).sum(axis=0).argmax(axis=1)].astype(float)
