# mistake: Your results match ranks that start at 0; the lowest score has rank 1.
# mistake.zh: 你的结果像是秩从 0 开始数的；得分最低的样本秩为 1。
# max-score: 0
import numpy as np


def calAUC(prob, labels):
    m, n = labels.sum(), (1 - labels).sum()
    return (prob.argsort().argsort() @ labels - m * (m + 1) / 2) / (m * n)
