# mistake: Your results match counting equal eigenvalues only once; each belongs to a component of its own.
# mistake.zh: 你的结果像是把相等的特征值只算了一次；每个特征值都对应一个主成分。
# min-score: 50
# max-score: 90
import numpy as np


def choose_k(data, share=0.95):
    values = np.unique(np.linalg.eigvalsh(np.cov(data.T)).round(9))[::-1]
    return int(np.argmax(np.cumsum(values) / values.sum() >= share)) + 1
