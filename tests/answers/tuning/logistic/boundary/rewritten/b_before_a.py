import numpy as np
def poly_features(x, degree):
    out = np.ones((len(x), 1))
    for total in range(1, degree + 1):
        for i in range(total + 1):
            out = np.c_[out, np.power(x[:, 0], i) * np.power(x[:, 1], total - i)]
    return out
def predict(theta, x, degree):
    return np.where(poly_features(x, degree).dot(theta) < 0, 0, 1)
