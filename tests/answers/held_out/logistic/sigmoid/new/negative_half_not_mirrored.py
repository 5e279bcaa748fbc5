# Uses the absolute score to avoid overflow, and never mirrors the result for negative scores.
import numpy as np


def sigmoid(t):
    z = np.exp(-np.abs(t))
    return 1.0 / (1.0 + z)
