"""What the chapter's hidden cases have in common."""

import numpy as np


def cloud(rng, rows, variances):
    """Points away from the origin, with these variances along randomly turned axes."""
    columns = len(variances)
    noise = rng.normal(size=(rows, columns))
    scores = np.linalg.qr(noise - noise.mean(axis=0))[0] * np.sqrt(rows - 1)
    axes = np.linalg.qr(rng.normal(size=(columns, columns)))[0]
    return (scores * np.sqrt(variances) @ axes + rng.uniform(-20, 20, columns)).round(2)


def falling(rng, count, low=0.4, high=0.7):
    """Variances, each between `low` and `high` times the one before."""
    return rng.uniform(30, 90) * np.cumprod(rng.uniform(low, high, count))


def is_table(data):
    """Whether there are two samples and two features or more, and some variance."""
    return np.ndim(data) == 2 and min(np.shape(data)) >= 2 and np.ptp(data, axis=0).any()


def eigenvalues(data):
    """Those of the covariance matrix, largest first."""
    return np.linalg.eigvalsh(np.cov(data, rowvar=False))[::-1]


def shares_kept(data):
    """The share of the variance in the first 1, 2, ... components."""
    values = eigenvalues(data)
    return values.cumsum() / values.sum()


def is_clear_share(data, share):
    """Whether rounding cannot change how many components reach this share."""
    return 0 < share < 1 and np.abs(shares_kept(data) - share).min() >= 1e-4


def has_clear_axes(data, k):
    """Whether the first k components are unique but for their signs, and no eigenvalues tie."""
    values = eigenvalues(data)
    if not 1 <= k <= len(values):
        return False
    only_last_is_zero = values[max(k, len(values) - 1) - 1] > 1e-6 * values[0]
    return only_last_is_zero and (values[1:] <= 0.8 * values[:-1]).all()


def repeated(rng, data):
    """The rows in a new order, with three of them occurring several times."""
    copies = np.repeat(data[:3], [2, 4, 9], axis=0)
    return rng.permutation(np.vstack([data, copies]))
