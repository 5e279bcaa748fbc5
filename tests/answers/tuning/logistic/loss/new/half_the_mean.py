# Divides by 2m, as in the squared error of linear regression.
import numpy as np
def loss(y, p):
    m = y.shape[0]
    p = np.clip(p, 1e-15, 1 - 1e-15)
    return -(np.dot(y, np.log(p)) + np.dot(1 - y, np.log(1 - p))) / (2 * m)
