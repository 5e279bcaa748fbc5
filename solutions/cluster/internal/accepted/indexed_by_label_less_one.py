import numpy as np


def calc_DBI(X, labels):
    k = len(set(labels))
    member = np.eye(k)[labels - 1]
    sizes = member.sum(axis=0)
    centres = member.T @ X / sizes[:, None]
    X -= centres[labels - 1]
    spreads = np.sqrt((X**2).sum(axis=1)) @ member / sizes
    gaps = np.sqrt(((centres[:, None] - centres) ** 2).sum(axis=2))
    np.fill_diagonal(gaps, np.inf)
    return float(((spreads[:, None] + spreads) / gaps).max(axis=1).mean())


def calc_DI(X, labels):
    across, diameters = np.inf, [0] * len(set(labels))
    for i in range(len(X)):
        for j in range(i):
            gap = np.sqrt(np.sum((X[i] - X[j]) ** 2))
            if labels[i] != labels[j]:
                across = min(across, gap)
            else:
                diameters[labels[i] - 1] = max(diameters[labels[i] - 1], gap)
    return across / max(diameters)
