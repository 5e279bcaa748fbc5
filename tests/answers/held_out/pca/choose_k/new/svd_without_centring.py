# The singular values are those of the raw data, which was never centred.
import numpy as np


def choose_k(data, share=0.95):
    s = np.linalg.svd(data, compute_uv=False)
    rate = np.cumsum(s ** 2) / np.sum(s ** 2)
    k = int(np.where(rate >= share)[0][0]) + 1
    return k
