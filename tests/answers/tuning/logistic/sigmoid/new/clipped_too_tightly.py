# Guards against overflow by returning 0 or 1 beyond a score of 10, where the sigmoid is not yet there.
import numpy as np
def sigmoid(t):
    value = 1 / (1 + np.exp(-np.clip(t, -10, 10)))
    return np.where(t > 10, 1.0, np.where(t < -10, 0.0, value))
