import numpy as np
import math
def linear_svm(x, y, C):
    w, b = np.zeros(len(x[0])), 0
    for t in range(2000):
        pull = np.where(y * (np.dot(x, w) + b) >= 1, 0, y)
        dw = w - C * np.mean(pull.reshape(-1, 1) * x, axis=0)
        db = -C * np.mean(pull)
        G = math.hypot(db, *dw)
        if G > 0:
            w, b = w - 0.995 ** t * dw / G, b - 0.995 ** t * db / G
    return w.tolist(), b
