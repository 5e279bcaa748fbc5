# mistake: Your results compare the score with 0.5. That is the threshold for the probability; for the score it is 0.
# mistake.zh: 你的结果是拿得分与 0.5 比较得到的。0.5 是概率的阈值，得分的阈值是 0。
# max-score: 70
import numpy as np


def poly_features(x, degree):
    a, b = x.T
    return np.column_stack([a ** (d - j) * b ** j for d in range(degree + 1) for j in range(d + 1)])


def predict(theta, x, degree):
    return (poly_features(x, degree) @ theta >= 0.5).astype(int)
