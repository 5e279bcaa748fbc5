import random
from collections import Counter

from sklearn.datasets import load_iris
from sklearn.tree import DecisionTreeClassifier


class BaggingClassifier:
    def __init__(self, n_model=10):
        self.n_model = n_model
        self.models = []

    def fit(self, X, y):
        while len(self.models) < self.n_model:
            drawn = [random.randint(0, len(X) - 1) for _ in X]
            tree = DecisionTreeClassifier(max_depth=3)
            tree.fit([list(X[i]) for i in drawn], [float(y[i]) for i in drawn])
            self.models.append(tree)

    def predict(self, X):
        results = [tree.predict(X) for tree in self.models]
        return [Counter(votes).most_common(1)[0][0] for votes in zip(*results)]
