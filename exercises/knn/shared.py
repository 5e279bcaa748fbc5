import numpy as np


def distances(queries, feature):
    """One row for each query, and one column for each training sample."""
    return np.linalg.norm(queries[:, None] - feature, axis=2)


def clear_neighbours(k, feature, queries):
    """For each query, whether it is beyond doubt which k samples are nearest."""
    if k == len(feature):
        return np.ones(len(queries), dtype=bool)
    ranked = np.sort(distances(queries, feature), axis=1)
    return ranked[:, k] - ranked[:, k - 1] > 1e-4


def are_tables(*arrays):
    """Whether each has at least one row, and all have the same number of features."""
    return all(x.ndim == 2 and x.size and x.shape[1] == arrays[0].shape[1] for x in arrays)


def are_labels(label, feature):
    return label.shape == (len(feature),) and label.min() >= 0 and label.max() < 100
