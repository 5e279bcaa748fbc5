# mistake: Your results match dropping repeated samples; each copy counts towards the variance.
# mistake.zh: 你的结果像是去掉了重复的样本；每个样本都要计入方差。
# min-score: 50
# max-score: 90
import numpy as np


def choose_k(data, share=0.95):
    values = np.linalg.eigvalsh(np.cov(np.unique(data, axis=0).T))[::-1]
    return int(np.argmax(np.cumsum(values) / values.sum() >= share)) + 1
