# mistake: Your results match rounding the gains to 2 decimal places; compare them unrounded.
# mistake.zh: 你的结果与把信息增益舍入到 2 位小数一致；比较增益时不要舍入。
import numpy as np


def calcInfoGain(feature, label, index):
    def ent(x):
        p = np.unique(x, return_counts=True)[1] / len(x)
        return -(p * np.log2(p)).sum()
    gain = ent(label)
    for v in set(feature[:, index]):
        s = label[feature[:, index] == v]
        gain -= len(s) / len(label) * ent(s)
    gain = round(gain, 2)
    return gain


class DecisionTree(object):
    def __init__(self):
        self.tree = {}

    def fit(self, feature, label):
        def build(f, l, left):
            major = max(set(l), key=list(l).count)
            if len(set(l)) == 1 or not left:
                return major
            best = max(left, key=lambda j: calcInfoGain(f, l, j))
            return [best, major, {v: build(f[f[:, best] == v], l[f[:, best] == v], [j for j in left if j != best]) for v in set(f[:, best])}]
        self.tree = build(feature, label, list(range(feature.shape[1])))

    def predict(self, feature):
        predict = []
        for x in feature:
            t = self.tree
            while type(t) == list:
                t = t[2].get(x[t[0]], t[1])
            predict.append(t)
        return predict
