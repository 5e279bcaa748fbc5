import numpy as np


def hinge(x, y, w, b, C):
    x *= y[:, None]
    margins = np.c_[x, y].dot(np.r_[w, b])
    losses = (1 - margins).clip(min=0)
    w **= 2
    return margins / w.sum() ** 0.5, losses, np.sum(w) / 2 + np.sum(C * losses)
