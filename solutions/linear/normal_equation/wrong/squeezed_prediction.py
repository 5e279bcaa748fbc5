# mistake: Your predict returns a single number for one test sample, as squeeze would; return a flat array of one.
# mistake.zh: 只有一个测试样本时，你的 predict 返回了单个数，像是用了 squeeze；应当返回长度为 1 的一维数组。
# min-score: 50
# max-score: 90
import numpy as np


def mse_score(y_predict, y_test):
    return np.mean((y_predict - y_test) ** 2)


class LinearRegression:
    def fit_normal(self, train_data, train_label):
        x = np.c_[np.ones(len(train_data)), train_data]
        self.theta = np.linalg.pinv(x) @ train_label[:, None]

    def predict(self, test_data):
        return np.squeeze(self.theta[0] + test_data @ self.theta[1:])
