import numpy as np


def smo(K, y, C):
    low, high = np.minimum(0, C * y), np.maximum(0, C * y)
    signed = np.zeros(len(y))
    while True:
        slope = y - K @ signed
        up = np.where(signed < high - 1e-12, slope, -np.inf)
        down = np.where(signed > low + 1e-12, slope, np.inf)
        i, j = up.argmax(), down.argmin()
        if up[i] - down[j] < 1e-3:
            return np.asmatrix(signed * y).T
        step = (up[i] - down[j]) / (K[i, i] + K[j, j] - 2 * K[i, j])
        step = min(step, high[i] - signed[i], signed[j] - low[j])
        signed[i] += step
        signed[j] -= step
