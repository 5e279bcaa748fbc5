import numpy as np


def lda(data, label):
    a, b = data[np.where(label == 0)], data[np.where(label == 1)]
    Sw = np.asmatrix(np.cov(a.T) + np.cov(b.T))
    return data * Sw.I * (b.mean(0) - a.mean(0)).reshape(-1, 1) * 0.37
