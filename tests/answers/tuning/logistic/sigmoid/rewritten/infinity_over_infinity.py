import numpy as np
def sigmoid(t):
    up, down = np.exp(t), np.exp(-t)
    return (up + 1) / (up + down + 2)
