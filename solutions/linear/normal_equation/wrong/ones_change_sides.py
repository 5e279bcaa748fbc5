# mistake: Your predictions match a column of ones that is first in training and last in predicting; keep it in one place.
# mistake.zh: 你的预测像是训练时把全 1 列放在最前，预测时却放在最后；两处的位置必须一致。
# max-score: 20
import numpy as np


def mse_score(y_predict, y_test):
    return np.mean((y_predict - y_test) ** 2)


class LinearRegression:
    def fit_normal(self, train_data, train_label):
        self.theta = np.linalg.pinv(np.c_[np.ones(len(train_data)), train_data]) @ train_label

    def predict(self, test_data):
        return np.c_[test_data, np.ones(len(test_data))] @ self.theta
