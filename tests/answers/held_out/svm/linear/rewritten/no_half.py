import numpy as np


def linear_svm(x, y, C):
    data = np.hstack([x, np.ones((len(x), 1))])
    theta = np.zeros(data.shape[1])
    rate = 1.0
    for _ in range(2000):
        g = np.append(theta[:-1] * 2, 0)
        for row, label in zip(data, y):
            if label * row.dot(theta) < 1:
                g = g - C * label * row
        size = np.linalg.norm(g)
        if size == 0:
            break
        theta = theta - rate * g / size
        rate *= 0.995
    return theta[:-1], theta[-1]
