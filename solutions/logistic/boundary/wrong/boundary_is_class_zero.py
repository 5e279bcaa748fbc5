# mistake: Your results put points on the boundary in class 0; here a score of exactly 0 means class 1.
# mistake.zh: 你的结果把边界上的点归为类别 0；本关中得分恰好为 0 的点属于类别 1。
# min-score: 50
# max-score: 90
import numpy as np


def poly_features(x, degree):
    a, b = x.T
    return np.column_stack([a ** (d - j) * b ** j for d in range(degree + 1) for j in range(d + 1)])


def predict(theta, x, degree):
    return (poly_features(x, degree) @ theta > 0).astype(int)
