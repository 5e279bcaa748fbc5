# mistake: Your R² divides a mean by a sum; use means both above and below the line, or sums in both places.
# mistake.zh: 你的 R² 是用平均值除以总和；分子和分母要么都用平均值，要么都用总和。
# max-score: 30
import numpy as np


def mse_score(y_predict, y_test):
    return np.mean((y_predict - y_test) ** 2)


def r2_score(y_predict, y_test):
    return 1 - mse_score(y_predict, y_test) / np.sum((y_test - y_test.mean()) ** 2)


class LinearRegression:
    def fit_normal(self, train_data, train_label):
        self.theta = np.linalg.pinv(np.c_[np.ones(len(train_data)), train_data]) @ train_label

    def predict(self, test_data):
        return self.theta[0] + test_data @ self.theta[1:]
