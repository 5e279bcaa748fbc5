import numpy as np


def choose_k(data, share=0.95):
    s = np.linalg.svd(data - data.mean(0), compute_uv=False)[::-1] ** 2
    k = (s.cumsum() > (1 - share) * s.sum()).sum()
    return k
