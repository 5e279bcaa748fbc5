# mistake: Your results match multiplying only w · x by the label, and adding the bias afterwards; the label multiplies the whole score.
# mistake.zh: 你的结果像是只把 w · x 乘以标签，之后才加上偏置；与标签相乘的应当是完整的得分。
# max-score: 50
import numpy as np
class Perceptron(object):
    def __init__(self, learning_rate = 0.01, max_iter = 200):
        self.lr = learning_rate
        self.max_iter = max_iter
    def fit(self, data, label):
        self.w = np.array([1.]*data.shape[1])
        self.b = np.array([1.])
        for _ in range(self.max_iter):
          for x,y in zip(data,label):
            if y*np.dot(self.w,x)+self.b<=0:
                self.w = self.w+self.lr*y*x; self.b = self.b+self.lr*y
    def predict(self, data):
        return np.sign(data.dot(self.w)+self.b)
