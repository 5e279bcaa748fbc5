import numpy as np


def sigmoid(t):
    return 0.5 * (1 + np.tanh(np.asarray(t, dtype=np.float32) / 2))
