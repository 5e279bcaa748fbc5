#encoding=utf8
import numpy as np
class Perceptron(object):
    def __init__(self, learning_rate = 0.01, max_iter = 200):
        self.lr = learning_rate
        self.max_iter = max_iter
    def fit(self, data, label):
        self.w = np.array([1.]*data.shape[1])
        self.b = np.array([1.])
        for it in range(self.max_iter):
            for i in range(len(label)):
                if int(np.sign(self.w @ data[i] + self.b)) != label[i]:
                    self.w += self.lr*label[i]*data[i]
                    self.b += self.lr*label[i]
    def predict(self, data):
        predict = [int(np.sign(self.w @ x + self.b)) for x in data]
        return predict
