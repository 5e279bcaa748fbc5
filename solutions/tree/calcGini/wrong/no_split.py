# mistake: Your results are the impurity of all the labels; split them on the column first.
# mistake.zh: 你返回的是全体标签的基尼值；应当先按指定的列划分。
# max-score: 15
import numpy as np


def impurity(labels):
    return 1 - sum(np.mean(labels == c) ** 2 for c in set(labels))


def calcGini(feature, label, index):
    return impurity(label)
