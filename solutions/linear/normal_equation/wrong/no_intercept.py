# mistake: Your predictions match a model without an intercept; add a column of ones, both to train and to predict.
# mistake.zh: 你的预测与没有截距的模型一致；训练和预测时都要添上全为 1 的一列。
# max-score: 20
import numpy as np


def mse_score(y_predict, y_test):
    return np.mean((y_predict - y_test) ** 2)


class LinearRegression:
    def fit_normal(self, train_data, train_label):
        self.theta = np.linalg.pinv(train_data) @ train_label

    def predict(self, test_data):
        return test_data @ self.theta
