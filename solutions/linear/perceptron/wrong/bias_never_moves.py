# mistake: Your results match a bias that keeps its starting value; each correction changes the bias as well as the weights.
# mistake.zh: 你的结果像是偏置一直停留在初值；每次修正都要同时更新权重和偏置。
# max-score: 70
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
        self.w, self.b = w, b

    def predict(self, data):
        return [1 if score > 0 else -1 for score in data @ self.w + self.b]
