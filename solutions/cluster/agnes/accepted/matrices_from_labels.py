import numpy as np


def AGNES(feature, k):
    gaps = np.linalg.norm(feature[:, None] - feature, axis=2)
    label = np.arange(len(feature))
    for _ in range(len(feature) - k):
        names = np.unique(label)
        reach = np.array([gaps[label == name].max(axis=0) for name in names])
        table = np.array([reach[:, label == name].max(axis=1) for name in names])
        np.fill_diagonal(table, np.inf)
        keep, drop = names[list(divmod(table.argmin(), len(names)))]
        label[label == drop] = keep
    return [np.mat(feature[label == name]) for name in np.unique(label)[::-1]]
