import numpy as np
from sklearn.tree import DecisionTreeClassifier


class BaggingClassifier:
    def __init__(self, n_model=10):
        self.n_model = n_model

    def fit(self, feature, label):
        self.classes, codes = np.unique(label, return_inverse=True)
        m = len(codes)
        counts = np.random.default_rng(0).multinomial(m, np.full(m, 1 / m), self.n_model)
        self.models = [DecisionTreeClassifier().fit(feature, codes, sample_weight=times) for times in counts]
        return self

    def predict(self, feature):
        tally = sum(np.eye(len(self.classes))[tree.predict(feature)] for tree in self.models)
        return self.classes[::-1][tally[:, ::-1].argmax(axis=1)]
