# mistake: Your results match multiplying the densities first, which gives 0 for a large sample; add up their logarithms instead.
# mistake.zh: 你的结果像是先把密度连乘再取对数，样本一多乘积就下溢为 0；应当先取对数再求和。
# min-score: 50
# max-score: 90
import numpy as np


def mle(x):
    mean, variance = x.mean(), x.var()
    density = np.exp(-(x - mean) ** 2 / (2 * variance)) / np.sqrt(2 * np.pi * variance)
    return mean, variance, np.log(density.prod())
