import numpy as np


def choose_k(data, share=0.95):
    cov = np.cov(data.T)
    values = np.linalg.eigh(cov)[0].tolist()
    while sum(values[1:]) / np.trace(cov) >= share:
        values.pop(0)
    return len(values)
