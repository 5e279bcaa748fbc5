import numpy as np


def mse_score(y_predict, y_test):
    return round(sum((a - b) ** 2 for a, b in zip(y_predict, y_test)) / len(y_test), 4)


class LinearRegression:
    def fit_normal(self, train_data, train_label):
        x = np.mat(np.insert(train_data, 0, 1, axis=1))
        self.theta = (x.T * x + 1e-8 * np.eye(x.shape[1])).I * x.T * np.mat(train_label).T

    def predict(self, test_data):
        return [float(np.mat([1, *row]) * self.theta) for row in test_data]
