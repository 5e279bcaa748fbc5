# mistake: Your tree holds positions in the sorted list of classes, not the labels, which need not be 0, 1, 2, ….
# mistake.zh: 你的树里存的是类别排序后的位置，而不是标签本身；标签不一定是 0、1、2……
# min-score: 50
# max-score: 90
import numpy as np


def entropy(labels):
    p = np.unique(labels, return_counts=True)[1] / len(labels)
    return -np.sum(p * np.log2(p))


def gain(column, label):
    return entropy(label) - sum(np.mean(column == v) * entropy(label[column == v]) for v in set(column))


def majority(label):
    return np.bincount(label).argmax()


def grow(x, y, vx, vy, unused):
    label = majority(y)
    if len(set(y)) == 1 or not unused:
        return label
    best = max(unused, key=lambda j: gain(x[:, j], y))
    leaves = {v: majority(y[x[:, best] == v]) for v in set(x[:, best])}
    after = sum(leaves.get(v, label) == truth for v, truth in zip(vx[:, best], vy))
    if after <= np.sum(vy == label):
        return label
    rest = [j for j in unused if j != best]
    branches = {}
    for v in leaves:
        rows, val_rows = x[:, best] == v, vx[:, best] == v
        branches[v] = grow(x[rows], y[rows], vx[val_rows], vy[val_rows], rest)
    return {'feature': best, 'label': label, 'branches': branches}


def pre_pruning(train_feature, train_label, val_feature, val_label):
    train_label, val_label = (np.searchsorted(np.unique(train_label), y) for y in (train_label, val_label))
    return grow(train_feature, train_label, val_feature, val_label, list(range(train_feature.shape[1])))
