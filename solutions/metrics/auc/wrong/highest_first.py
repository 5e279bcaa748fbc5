# mistake: Your results are 1 minus the AUC, as when the highest score gets rank 1; the ranks rise with the scores.
# mistake.zh: 你的结果等于 1 减去 AUC，像是把得分最高的样本的秩记成了 1；得分越高，秩应当越大。
# max-score: 0
import numpy as np


def calAUC(prob, labels):
    m, n = labels.sum(), (1 - labels).sum()
    ranks = np.flatnonzero(labels[np.argsort(-prob)]) + 1
    return (ranks.sum() - m * (m + 1) / 2) / (m * n)
