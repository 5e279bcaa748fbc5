# mistake: Your results are positions in the sorted list of classes, not the labels, which need not be 0, 1, 2, ….
# mistake.zh: 你返回的是类别排序后的位置，而不是标签本身；标签不一定是 0、1、2……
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
        self.classes = np.unique(label)
        for _ in range(self.n_model):
            rows = np.random.choice(m, m)
            self.models.append(DecisionTreeClassifier().fit(feature[rows], label[rows]))

    def predict(self, feature):
        votes = np.array([tree.predict(feature) for tree in self.models])
        return np.argmax([(votes == c).sum(axis=0) for c in self.classes], axis=0)
