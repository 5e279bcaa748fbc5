# mistake: Your results divide by log2 of the number of branches, which is the split information only if they are all one size.
# mistake.zh: 你的结果除以了分支个数的对数；只有各分支一样大时，它才等于分裂信息。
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
    return gain / np.log2(len(set(column)))
