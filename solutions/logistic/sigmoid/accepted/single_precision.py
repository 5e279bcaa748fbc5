import numpy as np


def sigmoid(t):
    t = np.array(t, dtype=np.float32)
    return np.piecewise(
        t, [t < 0], [lambda v: np.exp(v) / (1 + np.exp(v)), lambda v: 1 / (1 + np.exp(-v))]
    )
