import numpy as np


def H(counts):
    p = counts / counts.sum(axis=-1, keepdims=True)
    return -(p * np.log2(p + 1e-10)).sum(axis=-1)


def calcInfoGain(feature, label, index):
    counts = (feature[:, [index]] == np.unique(feature[:, index])).T @ np.eye(label.max() + 1)[label]
    return H(counts.sum(axis=0)) - np.average(H(counts), weights=counts.sum(axis=1))
