from collections import Counter
from math import log


def shannon(items):
    return -sum(n / len(items) * log(n / len(items), 2) for n in Counter(items).values())


def calcInfoGain(feature, label, index):
    groups = {}
    for i in range(len(label)):
        groups.setdefault(feature[i][index], []).append(label[i])
    return shannon(label) - sum(len(g) / len(label) * shannon(g) for g in groups.values())


def pre_pruning(train_feature, train_label, val_feature, val_label):
    def top(ids):
        return Counter(train_label[i] for i in ids).most_common(1)[0]

    def make(ids, used):
        name, right = top(ids)
        free = [j for j in range(train_feature.shape[1]) if j not in used]
        if right == len(ids) or free == []:
            return name
        gains = [calcInfoGain(train_feature[ids], train_label[ids], j) for j in free]
        col = free[gains.index(max(gains))]
        parts = {}
        for i in ids:
            parts.setdefault(train_feature[i, col], []).append(i)
        if sum(top(part)[1] for part in parts.values()) > right:
            return dict(feature=col, label=name, branches={v: make(part, used + [col]) for v, part in parts.items()})
        return name

    return make(list(range(len(train_label))), [])
