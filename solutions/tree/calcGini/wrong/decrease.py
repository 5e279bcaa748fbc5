# mistake: Your results are how much the impurity falls; return the weighted impurity that remains.
# mistake.zh: 你返回的是基尼值的下降量；应当返回划分后各分支基尼值的加权平均。
# max-score: 5
import numpy as np


def impurity(labels):
    return 1 - sum(np.mean(labels == c) ** 2 for c in set(labels))


def calcGini(feature, label, index):
    column = feature[:, index]
    gini = 0.0
    for value in set(column):
        gini += np.mean(column == value) * impurity(label[column == value])
    return impurity(label) - gini
