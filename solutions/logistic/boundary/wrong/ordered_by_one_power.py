# mistake: Your results have the right terms, but ordered by the power of b; order them by total degree first.
# mistake.zh: 你的结果中各项都对，但是按 b 的次数排列的；应当先按总次数排列。
# max-score: 10
import numpy as np


def poly_features(x, degree):
    a, b = x.T
    return np.column_stack([a ** i * b ** j for j in range(degree + 1) for i in range(degree + 1 - j)])


def predict(theta, x, degree):
    return (poly_features(x, degree) @ theta >= 0).astype(int)
