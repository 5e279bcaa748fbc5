"""Labels and predictions for the levels that score a binary classifier."""

import numpy as np


def outcomes(rng, **fixed):
    """Shuffled true and predicted labels. `tn`, `fp`, `fn` or `tp` fixes that count.

    The other counts are different primes, so that no score equals another by chance.
    """
    primes = rng.choice([2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31], 4, replace=False)
    counts = dict(zip(("tn", "fp", "fn", "tp"), primes, strict=True)) | fixed
    y_true, y_predict = np.divmod(rng.permutation(np.repeat(range(4), list(counts.values()))), 2)
    return dict(y_true=y_true, y_predict=y_predict)


def are_labels(first, *others):
    """Whether these are flat arrays of 0 and 1, equally long and not empty."""
    arrays = (first, *others)
    return first.size and all(x.shape == (len(first),) and np.isin(x, (0, 1)).all() for x in arrays)


def has_both_classes(labels):
    return are_labels(labels) and 0 < labels.sum() < len(labels)
