# mistake: Your results divide by the entropy of the labels; divide by the entropy of the column's own values.
# mistake.zh: 你的结果除以了标签的熵；应当除以该列自身取值的熵。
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
    return gain / entropy(label) if gain else 0.0
