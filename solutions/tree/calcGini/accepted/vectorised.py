import numpy as np


def calcGini(feature, label, index):
    counts = (feature[:, [index]] == np.unique(feature[:, index])).T @ np.eye(label.max() + 1)[label]
    return 1 - (counts ** 2 / counts.sum(axis=1, keepdims=True)).sum() / len(label)
