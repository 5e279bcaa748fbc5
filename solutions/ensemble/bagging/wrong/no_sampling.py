# mistake: Your trees are all trained on the whole training set; each needs its own rows, drawn with replacement.
# mistake.zh: 你的每棵树都是用完整的训练集训练的；每棵树都应当各自有放回地抽样。
# max-score: 0
import numpy as np
from sklearn.tree import DecisionTreeClassifier


class BaggingClassifier:
    def __init__(self, n_model=10):
        self.n_model = n_model
        self.models = []

    def fit(self, feature, label):
        for _ in range(self.n_model):
            self.models.append(DecisionTreeClassifier().fit(feature, label))

    def predict(self, feature):
        votes = np.array([tree.predict(feature) for tree in self.models])
        return [np.bincount(cast).argmax() for cast in votes.T]
