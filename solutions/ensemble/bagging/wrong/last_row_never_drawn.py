# mistake: Your trees never get the last row; the upper bound of `np.random.randint` is already left out.
# mistake.zh: 你的树永远抽不到最后一行；`np.random.randint` 本来就不包含上界。
# min-score: 50
# max-score: 90
import numpy as np
from sklearn.tree import DecisionTreeClassifier


class BaggingClassifier:
    def __init__(self, n_model=10):
        self.n_model = n_model
        self.models = []

    def fit(self, feature, label):
        m = len(label)
        for _ in range(self.n_model):
            rows = np.random.randint(0, m - 1, m)
            self.models.append(DecisionTreeClassifier().fit(feature[rows], label[rows]))

    def predict(self, feature):
        votes = np.array([tree.predict(feature) for tree in self.models])
        return [np.bincount(cast).argmax() for cast in votes.T]
