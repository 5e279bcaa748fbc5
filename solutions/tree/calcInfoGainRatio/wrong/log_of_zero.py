# mistake: Your results are nan when a class is missing from a branch; 0 · log 0 must count as 0.
# mistake.zh: 某个分支缺少某个类别时，你的结果是 nan；0 · log 0 应当按 0 计算。
# min-score: 50
# max-score: 90
import numpy as np


def entropy(labels):
    p = np.unique(labels, return_counts=True)[1] / len(labels)
    return -np.sum(p * np.log2(p))


def calcInfoGainRatio(feature, label, index):
    column = feature[:, index]
    gain = entropy(label)
    for value in set(column):
        p = np.array([np.mean(label[column == value] == c) for c in set(label)])
        gain += np.mean(column == value) * np.sum(p * np.log2(p))
    return gain / entropy(column)
