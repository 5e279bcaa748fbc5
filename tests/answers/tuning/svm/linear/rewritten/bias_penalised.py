import numpy as np
def linear_svm(x, y, C):
    data = np.hstack((np.ones((len(x), 1)), x))
    theta = np.zeros(data.shape[1])
    step = 1.0
    for _ in range(2000):
        grad = theta.copy()
        for row, label in zip(data, y):
            if label * row.dot(theta) < 1:
                grad -= C * label * row
        theta -= step * grad / (np.linalg.norm(grad) + 1e-12)
        step *= 0.995
    return theta[1:], theta[0]
