# mistake: Your results are the squared correlation, which overlooks predictions that are all too high or too low; use the errors themselves.
# mistake.zh: 你的结果是相关系数的平方，它看不出预测值整体偏高或偏低；应当直接使用误差来计算。
# max-score: 30
import numpy as np


def mse_score(y_predict, y_test):
    return np.mean((y_predict - y_test) ** 2)


def r2_score(y_predict, y_test):
    return np.corrcoef(y_predict, y_test)[0, 1] ** 2


class LinearRegression:
    def fit_normal(self, train_data, train_label):
        self.theta = np.linalg.pinv(np.c_[np.ones(len(train_data)), train_data]) @ train_label

    def predict(self, test_data):
        return self.theta[0] + test_data @ self.theta[1:]
