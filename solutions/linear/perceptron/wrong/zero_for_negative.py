# mistake: Your results have 0 for the negative class; the labels here are 1 and -1.
# mistake.zh: 你把负类预测成了 0；本关的标签是 1 和 -1。
# max-score: 0
from operator import mul


class Perceptron(object):
    def __init__(self, learning_rate=0.01, max_iter=200):
        self.lr = learning_rate
        self.max_iter = max_iter

    def fit(self, data, label):
        w, b = [1.0] * data.shape[1], 1.0
        samples = list(zip(data.tolist(), label.tolist()))
        for _ in range(self.max_iter):
            for x, y in samples:
                if y * (sum(map(mul, w, x)) + b) <= 0:
                    w = [weight + self.lr * y * value for weight, value in zip(w, x)]
                    b += self.lr * y
        self.w, self.b = w, b

    def predict(self, data):
        return [1 if score > 0 else 0 for score in data @ self.w + self.b]
