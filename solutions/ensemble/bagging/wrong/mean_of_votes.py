# mistake: Your results match the rounded mean of the votes; labels are only names, so count which one is commonest.
# mistake.zh: 你的结果与对选票取平均再四舍五入一致；标签只是名称，应当统计哪个标签得票最多。
# max-score: 25
import numpy as np
from sklearn.tree import DecisionTreeClassifier


class BaggingClassifier:
    def __init__(self, n_model=10):
        self.n_model = n_model
        self.models = []

    def fit(self, feature, label):
        m = len(label)
        for _ in range(self.n_model):
            rows = np.random.choice(m, m)
            self.models.append(DecisionTreeClassifier().fit(feature[rows], label[rows]))

    def predict(self, feature):
        votes = np.array([tree.predict(feature) for tree in self.models])
        return votes.mean(axis=0).round()
