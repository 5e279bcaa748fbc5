# mistake: Your results hold the standard deviation; the second value must be its square, the variance.
# mistake.zh: 你返回的是标准差；第二个返回值应当是它的平方，即方差。
# max-score: 0
import numpy as np


def mle(x):
    mean, variance = x.mean(), x.var()
    density = np.exp(-(x - mean) ** 2 / (2 * variance)) / np.sqrt(2 * np.pi * variance)
    return mean, np.sqrt(variance), np.log(density).sum()
