# mistake: Your results match repeating the training labels, wrong ones included, as a fully grown tree does; each weak learner must be a stump.
# mistake.zh: 你的结果像是照搬了训练标签，连错误的标签也不例外，不限深度的决策树就会这样；每个弱分类器都应当是树桩。
# max-score: 80
import numpy as np


class AdaBoost:
    def __init__(self, n_estimators=50, learning_rate=1.0):
        self.clf_num = n_estimators

    def fit(self, X, y):
        self.X, self.Y = X, y

    def predict(self, data):
        gaps = np.abs(self.X - data).sum(axis=1)
        return 1 if self.Y[gaps == gaps.min()].sum() > 0 else -1
