# mistake: Your results take the column's values to be 0, 1, 2, …; they need not be consecutive.
# mistake.zh: 你的结果把该列的取值当成了 0、1、2……；取值不一定连续。
# min-score: 50
# max-score: 90
import numpy as np


def impurity(labels):
    return 1 - sum(np.mean(labels == c) ** 2 for c in set(labels))


def calcGini(feature, label, index):
    column = feature[:, index]
    gini = 0.0
    for value in range(len(set(column))):
        gini += np.mean(column == value) * impurity(label[column == value])
    return gini
