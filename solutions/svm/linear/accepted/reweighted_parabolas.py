import numpy as np


def linear_svm(x, y, C):
    """Majorise each hinge by a parabola, and solve the least-squares problem again and again."""
    signed = y[:, None] * np.c_[x, np.ones(len(x))]
    penalty = np.diag([1.0] * x.shape[1] + [0.0])
    v = np.zeros(signed.shape[1])
    for _ in range(200):
        gap = np.maximum(abs(1 - signed @ v), 1e-6)
        weighted = signed.T * (C / (2 * gap))
        v = np.linalg.solve(penalty + weighted @ signed, weighted @ (1 + gap))
    return v[:-1], v[-1]
