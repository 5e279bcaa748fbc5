# mistake: Your results match trying the next best feature when the best does not help; the node becomes a leaf at once.
# mistake.zh: 你的结果像是最优特征没有提升时又尝试了其他特征；此时该结点应直接成为叶结点。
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
    for best in sorted(unused, key=lambda j: -gain(x[:, j], y)):
        leaves = {v: majority(y[x[:, best] == v]) for v in set(x[:, best])}
        if sum(leaves.get(v, label) == truth for v, truth in zip(vx[:, best], vy)) > np.sum(vy == label):
            break
    else:
        return label
    rest = [j for j in unused if j != best]
    branches = {}
    for v in leaves:
        rows, val_rows = x[:, best] == v, vx[:, best] == v
        branches[v] = grow(x[rows], y[rows], vx[val_rows], vy[val_rows], rest)
    return {'feature': best, 'label': label, 'branches': branches}


def pre_pruning(train_feature, train_label, val_feature, val_label):
    return grow(train_feature, train_label, val_feature, val_label, list(range(train_feature.shape[1])))
