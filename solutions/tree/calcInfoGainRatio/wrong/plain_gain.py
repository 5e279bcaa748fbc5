# mistake: Your results are the information gain; divide it by the split information.
# mistake.zh: 你返回的是信息增益；还要除以分裂信息。
# max-score: 15
import numpy as np


def entropy(labels):
    p = np.unique(labels, return_counts=True)[1] / len(labels)
    return -np.sum(p * np.log2(p))


def calcInfoGainRatio(feature, label, index):
    column = feature[:, index]
    gain = entropy(label)
    for value in set(column):
        gain -= np.mean(column == value) * entropy(label[column == value])
    return gain
