# mistake: Your results take the column's values to be 0, 1, 2, …; they need not be consecutive.
# mistake.zh: 你的结果把该列的取值当成了 0、1、2……；取值不一定连续。
# min-score: 50
# max-score: 90
import numpy as np


def entropy(labels):
    p = np.unique(labels, return_counts=True)[1] / len(labels)
    return -np.sum(p * np.log2(p))


def calcInfoGain(feature, label, index):
    column = feature[:, index]
    left = 0.0
    for value in range(len(set(column))):
        branch = label[column == value]
        left += len(branch) / len(label) * entropy(branch)
    return entropy(label) - left
