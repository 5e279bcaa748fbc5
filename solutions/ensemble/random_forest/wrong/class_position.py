# mistake: Your results are positions in the sorted list of classes, not the labels, which need not be 0, 1, 2, ….
# mistake.zh: 你返回的是类别排序后的位置，而不是标签本身；标签不一定是 0、1、2……
# min-score: 50
# max-score: 90
import numpy as np
from sklearn.tree import DecisionTreeClassifier


class RandomForestClassifier:
    def __init__(self, n_model=10):
        self.n_model = n_model
        self.models = []
        self.col_indexs = []

    def fit(self, feature, label):
        m, n = feature.shape
        self.classes = np.unique(label)
        k = int(np.log2(n))
        for _ in range(self.n_model):
            rows = np.random.choice(m, m)
            used = np.random.permutation(n)[:k]
            self.models.append(DecisionTreeClassifier().fit(feature[rows][:, used], label[rows]))
            self.col_indexs.append(used)

    def predict(self, feature):
        votes = np.array([tree.predict(feature[:, used]) for tree, used in zip(self.models, self.col_indexs)])
        return np.argmax([(votes == c).sum(axis=0) for c in self.classes], axis=0)
