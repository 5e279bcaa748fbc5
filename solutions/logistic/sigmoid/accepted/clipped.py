import numpy as np


def sigmoid(t):
    odds = np.e ** np.clip(t, -30, 30)
    return np.array(odds / (odds + 1))
