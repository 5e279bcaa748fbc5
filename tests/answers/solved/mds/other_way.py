import numpy as np
def mds(data, d):
    u, s, _ = np.linalg.svd(data - data.mean(axis=0), full_matrices=False)
    return u[:, :d] * s[:d]
