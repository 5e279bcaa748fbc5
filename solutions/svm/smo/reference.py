#encoding=utf8
import numpy as np


def smo(K, y, C):
    '''
    input:
        K(ndarray): the kernel matrix of the samples, shape (m, m)
        y(ndarray): their labels, each 1 or -1, shape (m,)
        C(float): the upper bound of each multiplier
    output:
        alpha(ndarray): the multipliers, shape (m,)
    '''
    #*********Begin*********#
    m = len(y)
    alpha = np.zeros(m)
    for _ in range(200):
        for i, j in enumerate(np.random.randint(m, size=m)):
            if i == j:
                continue
            errors = K @ (alpha * y) - y
            eta = K[i, i] + K[j, j] - 2 * K[i, j]
            if y[i] == y[j]:
                low, high = max(0, alpha[i] + alpha[j] - C), min(C, alpha[i] + alpha[j])
            else:
                low, high = max(0, alpha[j] - alpha[i]), min(C, C + alpha[j] - alpha[i])
            best = alpha[j] + y[j] * (errors[i] - errors[j]) / eta
            clipped = min(max(best, low), high)
            alpha[i] += y[i] * y[j] * (alpha[j] - clipped)
            alpha[j] = clipped
    #*********End*********#
    return alpha
