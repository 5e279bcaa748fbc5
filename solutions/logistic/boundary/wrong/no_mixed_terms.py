# mistake: Your results hold powers of a and of b alone; mixed terms such as a times b are features too.
# mistake.zh: 你的结果只有 a 和 b 各自的幂；a 乘 b 这样的交叉项也是特征。
# max-score: 10
import numpy as np


def poly_features(x, degree):
    a, b = x.T
    return np.column_stack([a ** (d - j) * b ** j for d in range(degree + 1) for j in sorted({0, d})])


def predict(theta, x, degree):
    features = poly_features(x, degree)
    return (features @ theta[:features.shape[1]] >= 0).astype(int)
