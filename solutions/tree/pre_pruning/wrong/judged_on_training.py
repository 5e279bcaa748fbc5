# mistake: Your results judge each split on the training samples; that is the validation set's job.
# mistake.zh: 你的结果像是用训练样本来评判每次划分；评判应当用验证集。
# max-score: 55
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
    return grow(train_feature, train_label, train_feature, train_label, list(range(train_feature.shape[1])))
