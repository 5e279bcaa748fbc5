# mistake: Your results match a plain average over the branches; weigh each by its share of the samples.
# mistake.zh: 你的结果与对各分支取简单平均一致；应当按各分支的样本占比加权。
# max-score: 15
import numpy as np


def entropy(labels):
    p = np.unique(labels, return_counts=True)[1] / len(labels)
    return -np.sum(p * np.log2(p))


def calcInfoGain(feature, label, index):
    column = feature[:, index]
    left = 0.0
    for value in set(column):
        branch = label[column == value]
        left += entropy(branch) / len(set(column))
    return entropy(label) - left
