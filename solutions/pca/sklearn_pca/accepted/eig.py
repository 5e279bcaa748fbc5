import numpy as np


def sklearn_pca(train_data, test_data, n_components):
    values, vectors = np.linalg.eig(np.cov(train_data.T))
    order = np.argsort(values)[::-1]
    ratios = values[order] / values.sum()
    k = n_components
    if isinstance(k, float):
        k = np.argmax(ratios.cumsum() >= k) + 1
    mean, axes = train_data.mean(0), vectors[:, order[:k]]
    return (train_data - mean) @ axes, (test_data - mean) @ axes, ratios[:k]
