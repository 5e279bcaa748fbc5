# mistake: Your results are the conditional entropy; subtract it from the entropy of all the labels.
# mistake.zh: 你返回的是条件熵；还要用全体标签的熵减去它。
# max-score: 5
import numpy as np


def entropy(labels):
    p = np.unique(labels, return_counts=True)[1] / len(labels)
    return -np.sum(p * np.log2(p))


def calcInfoGain(feature, label, index):
    column = feature[:, index]
    left = 0.0
    for value in set(column):
        branch = label[column == value]
        left += len(branch) / len(label) * entropy(branch)
    return left
