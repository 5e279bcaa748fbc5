# Leaves out the brackets, so the label does not multiply b.
import numpy as np


def hinge(x, y, w, b, C):
    u = y * np.dot(x, w) + b
    losses = np.where(u < 1, 1 - u, 0)
    return u / np.sqrt(np.dot(w, w)), losses, np.dot(w, w) / 2 + C * np.sum(losses)
