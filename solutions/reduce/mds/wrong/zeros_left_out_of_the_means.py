# mistake: Your results match leaving distances of 0 out of the means, which goes wrong when a sample is repeated; every entry counts.
# mistake.zh: 你的结果像是求均值时略去了为 0 的距离，样本重复时就会出错；每个元素都要计入。
# min-score: 50
# max-score: 90
import numpy as np


def mds(data, d):
    squared = ((data[:, None] - data) ** 2).sum(axis=2)
    means = squared.sum(axis=1) / (np.count_nonzero(squared, axis=1) + 1)
    values, vectors = np.linalg.eigh((means[:, None] + means - means.mean() - squared) / 2)
    top = np.argsort(-values)[:d]
    return vectors[:, top] * np.sqrt(values[top])
