# mistake: Your results are one too small: position 0 of the running totals already stands for one component.
# mistake.zh: 你的结果少了 1：累加和的第 0 项已经对应一个主成分了。
# max-score: 0
import numpy as np


def choose_k(data, share=0.95):
    values = np.linalg.eigvalsh(np.cov(data.T))[::-1]
    return int(np.argmax(np.cumsum(values) / values.sum() >= share))
