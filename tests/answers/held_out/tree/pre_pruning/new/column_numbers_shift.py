# Used columns are deleted from the arrays, and 'feature' records the position among those that remain.
import numpy as np


def ent(y):
    p = np.bincount(y) / len(y)
    return -sum(q * np.log2(q) for q in p if q > 0)


def pre_pruning(train_feature, train_label, val_feature, val_label):
    x, y, vx, vy = train_feature, train_label, val_feature, val_label
    major = np.bincount(y).argmax()
    if len(set(y)) == 1 or x.shape[1] == 0:
        return major
    best = np.argmin([sum(np.mean(c == v) * ent(y[c == v]) for v in set(c)) for c in x.T])
    guess = np.full(len(vy), major)
    for v in set(x[:, best]):
        guess[vx[:, best] == v] = np.bincount(y[x[:, best] == v]).argmax()
    if (guess == vy).sum() <= (vy == major).sum():
        return major
    tree = {'feature': best, 'label': major, 'branches': {}}
    for v in set(x[:, best]):
        a, b = x[:, best] == v, vx[:, best] == v
        tree['branches'][v] = pre_pruning(np.delete(x[a], best, 1), y[a], np.delete(vx[b], best, 1), vy[b])
    return tree
