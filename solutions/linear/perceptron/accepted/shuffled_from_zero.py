import random
from operator import mul


class Perceptron:
    def __init__(self, eta=0.01, passes=200):
        self.eta, self.passes = eta, passes

    def fit(self, data, label):
        rows = [[y * v for v in x + [1]] for x, y in zip(data.tolist(), label.tolist())]
        self.theta = [0] * len(rows[0])
        for _ in range(self.passes):
            random.shuffle(rows)
            for row in rows:
                if sum(map(mul, row, self.theta)) <= 0:
                    self.theta = [t + self.eta * v for t, v in zip(self.theta, row)]

    def predict(self, data):
        return [1 if sum(map(mul, x + [1], self.theta)) >= 0 else -1 for x in data.tolist()]
