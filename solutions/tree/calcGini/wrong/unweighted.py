# mistake: Your results match a plain average over the branches; weigh each by its share of the samples.
# mistake.zh: 你的结果与对各分支取简单平均一致；应当按各分支的样本占比加权。
# max-score: 15
import numpy as np


def impurity(labels):
    return 1 - sum(np.mean(labels == c) ** 2 for c in set(labels))


def calcGini(feature, label, index):
    column = feature[:, index]
    gini = 0.0
    for value in set(column):
        gini += impurity(label[column == value]) / len(set(column))
    return gini
