import numpy as np


def kMeans(X, k, maxIter=20):
    def squares(centres):
        return np.maximum((X ** 2).sum(1)[:, None] - 2 * X @ centres.T + (centres ** 2).sum(1), 0)

    start = centres = np.random.default_rng().choice(X, k, replace=False)
    for _ in range(maxIter):
        members = np.eye(k)[squares(centres).argmin(1)]
        sizes = members.sum(0)[:, None]
        moved = np.where(sizes > 0, members.T @ X / (sizes + 1e-10), centres)
        if np.allclose(moved, centres):
            break
        centres = moved
    final = squares(centres)
    return centres, np.c_[final.argmin(1), np.sqrt(final.min(1))], start
