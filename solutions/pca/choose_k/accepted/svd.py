import numpy as np


def choose_k(data, share=0.95):
    energy = np.linalg.svd(data - data.mean(0), compute_uv=False) ** 2
    return np.argmax(energy.cumsum() >= share * energy.sum()) + 1
