# mistake: Your results match the natural logarithm; here the gain is in bits, so use base 2.
# mistake.zh: 你的结果与使用自然对数一致；本关的增益以比特为单位，应以 2 为底。
# max-score: 5
import numpy as np


def entropy(labels):
    p = np.unique(labels, return_counts=True)[1] / len(labels)
    return -np.sum(p * np.log(p))


def calcInfoGain(feature, label, index):
    column = feature[:, index]
    left = 0.0
    for value in set(column):
        branch = label[column == value]
        left += len(branch) / len(label) * entropy(branch)
    return entropy(label) - left
