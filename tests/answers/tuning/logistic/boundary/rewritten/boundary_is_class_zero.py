import numpy as np
def poly_features(x, degree):
    powers = [(d - k, k) for d in range(degree + 1) for k in range(d + 1)]
    return np.array([[a ** i * b ** j for i, j in powers] for a, b in x])
def predict(theta, x, degree):
    prob = 1 / (1 + np.exp(-np.dot(poly_features(x, degree), theta)))
    return [1 if p > 0.5 else 0 for p in prob]
