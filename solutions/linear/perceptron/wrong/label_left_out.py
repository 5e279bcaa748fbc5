# mistake: Your results match correcting every sample whose score is not positive, whatever its label; check the brackets, so that it is label times score that is compared with 0.
# mistake.zh: 你的结果像是只要得分不为正就修正，而没有考虑标签；请检查括号，与 0 比较的应当是标签与得分的乘积。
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
                if y * (sum(map(mul, w, x)) + b <= 0):
                    w = [weight + self.lr * y * value for weight, value in zip(w, x)]
                    b += self.lr * y
        self.w, self.b = w, b

    def predict(self, data):
        return [1 if score > 0 else -1 for score in data @ self.w + self.b]
