import numpy as np


def mse_score(y_predict, y_test):
    return np.linalg.norm(y_predict - y_test) ** 2 / y_test.size


class LinearRegression:
    def fit_normal(self, train_data, train_label):
        self.centre, self.level = train_data.mean(axis=0), train_label.mean()
        train_data -= self.centre
        self.theta = np.linalg.lstsq(train_data, train_label - self.level, rcond=None)[0]
        return self

    def predict(self, test_data):
        return self.level + (test_data - self.centre) @ self.theta
