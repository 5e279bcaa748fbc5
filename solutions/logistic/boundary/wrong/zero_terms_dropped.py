# mistake: Your code fails when a coordinate is 0, as when terms are picked by being non-zero; a term that is 0 keeps its column.
# mistake.zh: 坐标为 0 时你的代码会出错，像是只保留了不为零的项；值为 0 的项也要占一列。
# min-score: 50
# max-score: 90
import numpy as np


def poly_features(x, degree):
    rows = []
    for a, b in x:
        table = np.zeros((degree + 1, degree + 1))
        for d in range(degree + 1):
            table[d, :d + 1] = [a ** (d - j) * b ** j for j in range(d + 1)]
        rows.append(table[table != 0])
    return np.array(rows)


def predict(theta, x, degree):
    return (poly_features(x, degree) @ theta >= 0).astype(int)
