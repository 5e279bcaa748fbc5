# mistake: Your R² divides by the spread of the predictions; it needs that of the true values, which are the second argument.
# mistake.zh: 你的 R² 以预测值的离散程度为分母；应当使用真实值的，也就是第二个参数。
# max-score: 30
import numpy as np


def mse_score(y_predict, y_test):
    return np.mean((y_predict - y_test) ** 2)


def r2_score(y_predict, y_test):
    return 1 - mse_score(y_predict, y_test) / np.var(y_predict)


class LinearRegression:
    def fit_normal(self, train_data, train_label):
        self.theta = np.linalg.pinv(np.c_[np.ones(len(train_data)), train_data]) @ train_label

    def predict(self, test_data):
        return self.theta[0] + test_data @ self.theta[1:]
