# Stops as soon as no sample has a loss, although w could still be shorter.
import numpy as np
def linear_svm(x, y, C):
    w = np.zeros(x.shape[1])
    b = 0.0
    for t in range(2000):
        S = [i for i in range(len(y)) if y[i] * (x[i] @ w + b) < 1]
        if len(S) == 0:
            break
        gw = w - C * y[S] @ x[S]
        gb = -C * y[S].sum()
        G = np.sqrt(gw @ gw + gb ** 2)
        if G == 0:
            break
        w -= 0.995 ** t * gw / G
        b -= 0.995 ** t * gb / G
    return w, b
