import numpy as np


def jisuanEnt(dataset):
    _, counts = np.unique(np.array(dataset)[:, -1], return_counts=True)
    p = counts / counts.sum()
    return -p @ np.log2(p + 1e-10)
