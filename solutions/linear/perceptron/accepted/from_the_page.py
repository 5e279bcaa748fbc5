#encoding=utf8
import numpy as np


class Perceptron(object):
    def __init__(self, learning_rate=0.01, max_iter=200):
        '''
        input:
            learning_rate(float): the size of each correction
            max_iter(int): the most passes to make over the data
        '''
        self.lr = learning_rate
        self.max_iter = max_iter

    def fit(self, data, label):
        '''
        input:
            data(ndarray): the training samples, shape (m, n)
            label(ndarray): their labels, each 1 or -1, shape (m,)
        '''
        self.w = np.ones(data.shape[1])
        self.b = np.ones(1)
        #*********Begin*********#
        for _ in range(self.max_iter):
            mistakes = 0
            for x, y in zip(data, label):
                if y * (self.w @ x + self.b[0]) <= 0:
                    self.w += self.lr * y * x
                    self.b += self.lr * y
                    mistakes += 1
            if not mistakes:
                break
        #*********End*********#

    def predict(self, data):
        '''
        input:
            data(ndarray): the samples to classify, shape (t, n)
        output:
            predict(ndarray): their labels, each 1 or -1, shape (t,)
        '''
        #*********Begin*********#
        predict = np.where(data @ self.w + self.b > 0, 1, -1)
        #*********End*********#
        return predict
