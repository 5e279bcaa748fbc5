# Charges only samples inside the band, so those far on the wrong side cost nothing.
import numpy as np
def hinge(x, y, w, b, C):
    score = x.dot(w) + b
    losses = np.zeros(len(y))
    inside = np.abs(score) <= 1
    losses[inside] = 1 - (y * score)[inside]
    norm = np.linalg.norm(w)
    return y * score / norm, losses, norm ** 2 / 2 + C * losses.sum()
