# mistake: Your results have a and b swapped; within each total degree, the highest power of a comes first.
# mistake.zh: 你的结果把 a 和 b 弄反了；总次数相同时，a 的次数最高的项排在最前。
# max-score: 0
import numpy as np


def poly_features(x, degree):
    a, b = x.T
    return np.column_stack([a ** j * b ** (d - j) for d in range(degree + 1) for j in range(d + 1)])


def predict(theta, x, degree):
    return (poly_features(x, degree) @ theta >= 0).astype(int)
