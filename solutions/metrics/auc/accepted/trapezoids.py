import numpy as np


def calAUC(prob, labels):
    area, last_x, last_y = 0, 0, 0
    for threshold in sorted(prob, reverse=True):
        flagged = (prob >= threshold).astype(np.int)
        x, y = flagged[labels == 0].mean(), flagged[labels == 1].mean()
        area += (x - last_x) * (y + last_y) / 2
        last_x, last_y = x, y
    return np.float(area)
