# mistake: Your results match leaving the bias out when you test whether a sample is wrong; use the same score as in predict.
# mistake.zh: 你的结果像是判断样本是否分错时漏掉了偏置；这里的得分应当与 predict 中的一致。
# max-score: 50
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
                if y * sum(map(mul, w, x)) <= 0:
                    w = [weight + self.lr * y * value for weight, value in zip(w, x)]
                    b += self.lr * y
        self.w, self.b = w, b

    def predict(self, data):
        return [1 if score > 0 else -1 for score in data @ self.w + self.b]
