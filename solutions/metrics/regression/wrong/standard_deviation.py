# mistake: Your R² divides by the standard deviation; squared errors must be compared with the variance.
# mistake.zh: 你的 R² 以标准差为分母；与平方误差相对应的是方差。
# max-score: 30
import numpy as np


def mse_score(y_predict, y_test):
    return np.mean((y_predict - y_test) ** 2)


def r2_score(y_predict, y_test):
    return 1 - mse_score(y_predict, y_test) / np.std(y_test)


class LinearRegression:
    def fit_normal(self, train_data, train_label):
        self.theta = np.linalg.pinv(np.c_[np.ones(len(train_data)), train_data]) @ train_label

    def predict(self, test_data):
        return self.theta[0] + test_data @ self.theta[1:]
