import math
from collections import Counter


class kNNClassifier:
    def __init__(self, k):
        self.k = k

    def fit(self, X, y):
        self.samples = list(zip(X.tolist(), y.tolist()))
        return self

    def vote(self, point):
        self.samples.sort(key=lambda sample: math.dist(sample[0], point))
        return Counter(label for _, label in self.samples[:self.k]).most_common(1)[0][0]

    def predict(self, X):
        return [self.vote(point) for point in X.tolist()]
