# mistake: Your results match 2p(1 - p), which is the impurity only when there are two classes.
# mistake.zh: 你的结果与 2p(1 - p) 一致；这个公式只适用于两个类别。
# max-score: 25
import numpy as np


def impurity(labels):
    p = np.mean(labels == labels[0])
    return 2 * p * (1 - p)


def calcGini(feature, label, index):
    column = feature[:, index]
    gini = 0.0
    for value in set(column):
        gini += np.mean(column == value) * impurity(label[column == value])
    return gini
