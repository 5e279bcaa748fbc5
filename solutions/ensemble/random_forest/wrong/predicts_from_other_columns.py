# mistake: Your trees are asked about other columns than they were trained on; use `self.col_indexs` again to predict.
# mistake.zh: 预测时交给树的列与训练时的不一样；预测时也要用 `self.col_indexs`。
# max-score: 15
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
            used = np.random.permutation(n)[:k]
            self.models.append(DecisionTreeClassifier().fit(feature[rows][:, used], label[rows]))
            self.col_indexs.append(used)

    def predict(self, feature):
        votes = np.array([tree.predict(feature[:, :len(used)]) for tree, used in zip(self.models, self.col_indexs)])
        return [np.bincount(cast).argmax() for cast in votes.T]
