# mistake: Your results match a gain in base 2 over a split information in base e; use base 2 for both.
# mistake.zh: 你的结果像是信息增益以 2 为底，而分裂信息以 e 为底；两者都应以 2 为底。
# max-score: 5
import numpy as np


def entropy(labels):
    p = np.unique(labels, return_counts=True)[1] / len(labels)
    return -np.sum(p * np.log2(p))


def calcInfoGainRatio(feature, label, index):
    column = feature[:, index]
    gain = entropy(label)
    for value in set(column):
        gain -= np.mean(column == value) * entropy(label[column == value])
    p = np.unique(column, return_counts=True)[1] / len(column)
    return gain / -np.sum(p * np.log(p))
