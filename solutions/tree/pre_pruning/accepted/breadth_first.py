import numpy as np


def pre_pruning(train_feature, train_label, val_feature, val_label):
    from collections import Counter, deque
    from math import log
    def disorder(*columns):
        return sum(c * log(c) for c in Counter(zip(*columns)).values())
    def majority(labels):
        return max(Counter(labels.tolist()).items(), key=lambda pair: pair[::-1])[0]
    top = {}
    queue = deque([(top, 'root', np.c_[train_feature, train_label], np.c_[val_feature, val_label])])
    while queue:
        parent, key, train, val = queue.popleft()
        parent[key] = label = majority(train[:, -1])
        varied = np.flatnonzero(np.ptp(train[:, :-1], axis=0))[::-1]
        if not len(varied):
            continue
        j = min(varied, key=lambda j: disorder(train[:, j]) - disorder(train[:, j], train[:, -1]))
        parts = {v: (train[train[:, j] == v], val[val[:, j] == v]) for v in set(train[:, j])}
        if sum((b[:, -1] == majority(a[:, -1])).sum() - (b[:, -1] == label).sum() for a, b in parts.values()) > 0:
            parent[key] = dict(branches={}, label=label, feature=j)
            queue.extend((parent[key]['branches'], v, *part) for v, part in parts.items())
    tree = top['root']
    return tree
