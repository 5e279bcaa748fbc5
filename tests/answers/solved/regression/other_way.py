import numpy as np
def mse_score(y_predict, y_test):
    return np.mean(np.square(y_test - y_predict))
class LinearRegression:
    def fit_normal(self, x, y):
        self.theta = np.linalg.lstsq(np.c_[np.ones(len(x)), x], y)[0]
        return self
    def predict(self, x):
        return self.theta[0] + x @ self.theta[1:]
