import numpy as np


def choose_k(data, share=0.95):
    energy = np.linalg.svd(data - np.mean(data, axis=0))[1] ** 2
    k = 1
    while sum(energy[:k]) < 0.95 * sum(energy):
        k += 1
    return k
