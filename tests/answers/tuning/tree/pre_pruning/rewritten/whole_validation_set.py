# exercise: tree/pre_pruning
import numpy as np


def calcInfoGain(feature, label, index):
    #*********Begin*********#
    p = np.unique(label, return_counts=True)[1] / len(label)
    gain = -p @ np.log2(p)
    for v in np.unique(feature[:, index]):
        n = np.unique(label[feature[:, index] == v], return_counts=True)[1]
        gain += n @ np.log2(n / n.sum()) / len(label)
    #*********End*********#
    return gain


def pre_pruning(train_feature, train_label, val_feature, val_label):
    #*********Begin*********#
    def mode(mask):
        return int(np.bincount(train_label[mask]).argmax())
    def expand(mask, free):
        if not free or np.ptp(train_label[mask]) == 0:
            return mode(mask)
        j = max(sorted(free), key=lambda k: calcInfoGain(train_feature[mask], train_label[mask], k))
        kids = {int(v): mask & (train_feature[:, j] == v) for v in np.unique(train_feature[mask, j])}
        guess = np.full(len(val_label), mode(mask))
        before = np.mean(guess == val_label)
        for v, kid in kids.items():
            guess[val_feature[:, j] == v] = mode(kid)
        if np.mean(guess == val_label) > before:
            return dict(feature=j, label=mode(mask), branches={v: expand(kid, free - {j}) for v, kid in kids.items()})
        return mode(mask)
    tree = expand(np.ones(len(train_label), dtype=bool), set(range(train_feature.shape[1])))
    #*********End*********#
    return tree
