import numpy as np


def choose_k(feature, label, folds, candidates):
    d = np.where(folds[:, None] == folds, np.inf, ((feature[:, None] - feature) ** 2).sum(2))
    ks = np.array(candidates)
    ag = (label[d.argsort(1)] == label[:, None]).cumsum(1)[:, ks - 1] * 2 > ks
    sz = np.bincount(folds)
    scores = (1 / sz[folds] / len(sz)) @ ag
    best_k = ks[np.isclose(scores, scores.max())].max()
    return best_k, scores
