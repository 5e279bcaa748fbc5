# mistake: Your results match a variance divided by n - 1; the maximum-likelihood estimate divides by n.
# mistake.zh: 你的结果与方差除以 n - 1 一致；极大似然估计要除以 n。
# max-score: 0
import numpy as np


def mle(x):
    mean, variance = x.mean(), x.var(ddof=1)
    density = np.exp(-(x - mean) ** 2 / (2 * variance)) / np.sqrt(2 * np.pi * variance)
    return mean, variance, np.log(density).sum()
