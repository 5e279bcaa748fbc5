import numpy as np


def r2_score(y_predict, y_test):
    mean = sum(y_test) / len(y_test)
    left = sum((a - b) ** 2 for a, b in zip(y_predict, y_test))
    return round(1 - left / sum((b - mean) ** 2 for b in y_test), 4)


class LinearRegression:
    def fit_normal(self, train_data, train_label):
        self.theta = np.linalg.pinv(np.insert(train_data, 0, 1, axis=1)) @ train_label

    def predict(self, test_data):
        return [self.theta[0] + row @ self.theta[1:] for row in test_data]
