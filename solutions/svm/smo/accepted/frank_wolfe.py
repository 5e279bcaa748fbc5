import numpy as np


def smo(K, y, C):
    """Frank-Wolfe on the dual, stopped as soon as the duality gap proves the answer good enough."""
    Q = K * np.outer(y, y)
    alpha = np.zeros(len(y))
    for _ in range(20000):
        slope = 1 - Q @ alpha
        order = np.argsort(-slope)
        corner = np.zeros(len(y))
        for i, j in zip(order[y[order] > 0], order[y[order] < 0]):
            if slope[i] + slope[j] > 0:
                corner[[i, j]] = C
        d = corner - alpha
        gap = slope @ d
        if gap <= 0.009 * (alpha.sum() - alpha @ Q @ alpha / 2):
            break
        alpha += min(1, gap / max(d @ Q @ d, 1e-12)) * d
    return alpha
