# Stores the features in an integer array, which cuts off their fractions.
import numpy as np
def poly_features(x, degree):
    features = np.full((len(x), (degree + 1) * (degree + 2) // 2), 1)
    col = 0
    for d in range(degree + 1):
        for j in range(d + 1):
            features[:, col] = x[:, 0] ** (d - j) * x[:, 1] ** j
            col += 1
    return features
def predict(theta, x, degree):
    return (poly_features(x, degree) @ theta >= 0).astype(int)
