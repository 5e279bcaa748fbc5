# mistake: Your predictions match taking 1 over each element. The power -1 of an array is not the inverse of the matrix.
# mistake.zh: 你的预测像是对每个元素取了倒数。对数组求 -1 次方，得到的并不是逆矩阵。
# max-score: 20
import numpy as np


def mse_score(y_predict, y_test):
    return np.mean((y_predict - y_test) ** 2)


class LinearRegression:
    def fit_normal(self, train_data, train_label):
        x = np.c_[np.ones(len(train_data)), train_data]
        self.theta = (x.T @ x) ** -1 @ x.T @ train_label

    def predict(self, test_data):
        return self.theta[0] + test_data @ self.theta[1:]
