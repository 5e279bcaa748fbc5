# mistake: Your results are nan when a class is missing from a branch; 0 · log 0 must count as 0.
# mistake.zh: 某个分支缺少某个类别时，你的结果是 nan；0 · log 0 应当按 0 计算。
# min-score: 50
# max-score: 90
import numpy as np


def entropy(labels):
    p = np.unique(labels, return_counts=True)[1] / len(labels)
    return -np.sum(p * np.log2(p))


def calcInfoGain(feature, label, index):
    column = feature[:, index]
    left = 0.0
    for value in set(column):
        branch = label[column == value]
        p = np.array([np.mean(branch == c) for c in set(label)])
        left -= len(branch) / len(label) * np.sum(p * np.log2(p))
    return entropy(label) - left
