# mistake: Some of your trees get one column twice; rows are drawn with replacement, but columns without.
# mistake.zh: 你的某些树重复用到了同一列；行是有放回地抽，列却应当不放回地抽。
import numpy as np
from sklearn.tree import DecisionTreeClassifier


class RandomForestClassifier:
    def __init__(self, n_model=10):
        self.n_model = n_model
        self.models = []
        self.col_indexs = []

    def fit(self, feature, label):
        m, n = feature.shape
        k = int(np.log2(n))
        for _ in range(self.n_model):
            rows = np.random.choice(m, m)
            used = np.random.choice(n, k)
            self.models.append(DecisionTreeClassifier().fit(feature[rows][:, used], label[rows]))
            self.col_indexs.append(used)

    def predict(self, feature):
        votes = np.array([tree.predict(feature[:, used]) for tree, used in zip(self.models, self.col_indexs)])
        return [np.bincount(cast).argmax() for cast in votes.T]
