# mistake: Your trees all have the same columns; draw them anew for each tree.
# mistake.zh: 你的每棵树用的都是同样几列；应当为每棵树重新抽取。
# max-score: 0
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
        used = np.random.permutation(n)[:k]
        for _ in range(self.n_model):
            rows = np.random.choice(m, m)
            self.models.append(DecisionTreeClassifier().fit(feature[rows][:, used], label[rows]))
            self.col_indexs.append(used)

    def predict(self, feature):
        votes = np.array([tree.predict(feature[:, used]) for tree, used in zip(self.models, self.col_indexs)])
        return [np.bincount(cast).argmax() for cast in votes.T]
