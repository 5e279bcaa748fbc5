# mistake: Your code fails with one feature, as when squeeze turns an array of one weight into a single number.
# mistake.zh: 只有一个特征时，你的代码会出错，像是 squeeze 把只含一个权重的数组压成了单个数。
# min-score: 50
# max-score: 90
import numpy as np


def mse_score(y_predict, y_test):
    return np.mean((y_predict - y_test) ** 2)


class LinearRegression:
    def fit_normal(self, train_data, train_label):
        theta = np.linalg.pinv(np.c_[np.ones(len(train_data)), train_data]) @ train_label[:, None]
        self.intercept, self.weights = theta[0, 0], theta[1:].squeeze()

    def predict(self, test_data):
        return self.intercept + test_data @ self.weights
