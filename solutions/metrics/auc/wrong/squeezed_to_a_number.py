# mistake: Your code fails when a class has one sample, as when squeeze turns an array of one into a single number.
# mistake.zh: 某个类别只有一个样本时，你的代码会出错，像是 squeeze 把只有一个元素的数组压成了单个数。
# min-score: 50
# max-score: 90
import numpy as np


def calAUC(prob, labels):
    ranks = np.argwhere(labels[np.argsort(prob)] == 1).squeeze() + 1
    m = len(ranks)
    return (ranks.sum() - m * (m + 1) / 2) / (m * (len(labels) - m))
