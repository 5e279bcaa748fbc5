# mistake: Your R² stops at 0; a model that is worse than the mean has a negative R².
# mistake.zh: 你的 R² 最低只到 0；不如直接猜平均值的模型，R² 应当是负数。
# min-score: 50
# max-score: 90
import numpy as np


def mse_score(y_predict, y_test):
    return np.mean((y_predict - y_test) ** 2)


def r2_score(y_predict, y_test):
    return max(0, 1 - mse_score(y_predict, y_test) / np.var(y_test))


class LinearRegression:
    def fit_normal(self, train_data, train_label):
        self.theta = np.linalg.pinv(np.c_[np.ones(len(train_data)), train_data]) @ train_label

    def predict(self, test_data):
        return self.theta[0] + test_data @ self.theta[1:]
