# mistake: Your results match never splitting a node that only one validation sample reaches; one is enough to decide.
# mistake.zh: 你的结果与“只有一个验证样本到达的结点不划分”一致；一个样本也足以作出判断。
# min-score: 50
# max-score: 90
import numpy as np


def calcInfoGain(feature, label, index):
    def ent(x):
        p = np.unique(x, return_counts=True)[1] / len(x)
        return -(p * np.log2(p)).sum()
    gain = ent(label)
    for v in set(feature[:, index]):
        s = label[feature[:, index] == v]
        gain -= len(s) / len(label) * ent(s)
    return gain


def pre_pruning(train_feature, train_label, val_feature, val_label):
    def build(f, l, vf, vl, left):
        major = np.bincount(l).argmax()
        if len(set(l)) == 1 or not left or len(vl) < 2:
            return major
        j = max(left, key=lambda j: calcInfoGain(f, l, j))
        leaves = {v: np.bincount(l[f[:, j] == v]).argmax() for v in set(f[:, j])}
        a = b = 0
        for x, y in zip(vf, vl):
            a += y == major
            b += y == leaves.get(x[j], major)
        if b <= a:
            return major
        return {'feature': j, 'label': major, 'branches': {v: build(f[f[:, j] == v], l[f[:, j] == v], vf[vf[:, j] == v], vl[vf[:, j] == v], [k for k in left if k != j]) for v in leaves}}
    tree = build(train_feature, train_label, val_feature, val_label, list(range(train_feature.shape[1])))
    return tree
