import numpy as np
def sigmoid(t):
    if np.isscalar(t):
        return 1.0 / (1.0 + np.exp(-t))
    res = t.copy()
    for idx in np.ndindex(t.shape):
        res[idx] = 1.0 / (1.0 + np.exp(-t[idx]))
    return res
