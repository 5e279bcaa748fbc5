# mistake: Your results match stopping after one pass; a correction can spoil earlier samples, so go through the data again.
# mistake.zh: 你的结果像是只训练了一轮；一次修正可能把前面的样本又弄错，所以要反复遍历数据。
# max-score: 70
from operator import mul


class Perceptron(object):
    def __init__(self, learning_rate=0.01, max_iter=200):
        self.lr = learning_rate
        self.max_iter = max_iter

    def fit(self, data, label):
        w, b = [1.0] * data.shape[1], 1.0
        samples = list(zip(data.tolist(), label.tolist()))
        for _ in range(1):
            for x, y in samples:
                if y * (sum(map(mul, w, x)) + b) <= 0:
                    w = [weight + self.lr * y * value for weight, value in zip(w, x)]
                    b += self.lr * y
        self.w, self.b = w, b

    def predict(self, data):
        return [1 if score > 0 else -1 for score in data @ self.w + self.b]
