"""Shopping baskets, and the promise that both levels make about their thresholds."""

import numpy as np

ITEMS = ["bread", "milk", "eggs", "tea", "rice", "jam", "salt", "oil"]


def baskets(rng, count):
    """None is empty. Four items are often bought together, so that large sets are frequent too."""
    items = rng.permutation(ITEMS)[: rng.integers(6, 9)]
    has = rng.random((count, len(items))) < 0.3
    has[rng.permutation(count)[: count * 2 // 5], :4] = True
    has[np.arange(count), rng.integers(len(items), size=count)] = True
    return [set(items[row].tolist()) for row in has]


def is_beyond_rounding(values, threshold):
    """Whether each value is clearly on one side, or exactly on a threshold such as 0.25."""
    is_exact = threshold * 8 % 1 == 0
    return all(abs(x - threshold) > 1e-6 or (is_exact and x == threshold) for x in values)
