# mistake: Your results match the average of the log densities; the log-likelihood is their sum.
# mistake.zh: 你的结果与对数密度的平均值一致；对数似然是它们的总和。
# max-score: 0
import numpy as np


def mle(x):
    mean, variance = x.mean(), x.var()
    density = np.exp(-(x - mean) ** 2 / (2 * variance)) / np.sqrt(2 * np.pi * variance)
    return mean, variance, np.log(density).mean()
