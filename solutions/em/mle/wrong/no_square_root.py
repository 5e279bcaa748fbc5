# mistake: Your results match a density divided by √(2π)·σ²; the variance belongs under the square root too.
# mistake.zh: 你的结果像是把密度的分母写成了 √(2π)·σ²；方差也应当放在根号里。
# max-score: 0
import numpy as np


def mle(x):
    mean, variance = x.mean(), x.var()
    density = np.exp(-(x - mean) ** 2 / (2 * variance)) / (np.sqrt(2 * np.pi) * variance)
    return mean, variance, np.log(density).sum()
