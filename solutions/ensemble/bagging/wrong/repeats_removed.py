# mistake: Your trees are trained on fewer than m rows, as if repeats were removed; a row drawn twice is used twice.
# mistake.zh: 你的树训练时用的样本不足 m 行，像是去掉了重复的行；抽中两次的行就应当用两次。
# max-score: 0
import numpy as np
from sklearn.tree import DecisionTreeClassifier


class BaggingClassifier:
    def __init__(self, n_model=10):
        self.n_model = n_model
        self.models = []

    def fit(self, feature, label):
        m = len(label)
        for _ in range(self.n_model):
            rows = np.unique(np.random.choice(m, m))
            self.models.append(DecisionTreeClassifier().fit(feature[rows], label[rows]))

    def predict(self, feature):
        votes = np.array([tree.predict(feature) for tree in self.models])
        return [np.bincount(cast).argmax() for cast in votes.T]
