import random
from collections import Counter

from sklearn.tree import DecisionTreeClassifier


class RandomForestClassifier:
    def __init__(self, n_model=10):
        self.n_model = n_model
        self.models = []
        self.col_indexs = []

    def fit(self, X, y):
        for _ in range(self.n_model):
            drawn = random.choices(range(len(X)), k=len(X))
            used = random.sample(range(len(X[0])), 3)
            tree = DecisionTreeClassifier(max_depth=3)
            tree.fit([[X[i][j] for j in used] for i in drawn], [y[i] for i in drawn])
            self.models.append(tree)
            self.col_indexs.append(used)

    def predict(self, X):
        results = [self.models[i].predict(X[:, self.col_indexs[i]]) for i in range(self.n_model)]
        return [Counter(votes).most_common(1)[0][0] for votes in zip(*results)]
