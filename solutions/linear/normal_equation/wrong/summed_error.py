# mistake: Your mse_score gives the sum of the squared errors; it should give their mean.
# mistake.zh: 你的 mse_score 返回的是误差的平方和，应当返回平均值。
# max-score: 80
import numpy as np


def mse_score(y_predict, y_test):
    return np.sum((y_predict - y_test) ** 2)


class LinearRegression:
    def fit_normal(self, train_data, train_label):
        self.theta = np.linalg.pinv(np.c_[np.ones(len(train_data)), train_data]) @ train_label

    def predict(self, test_data):
        return self.theta[0] + test_data @ self.theta[1:]
