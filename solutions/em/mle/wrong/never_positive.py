# mistake: Your log-likelihood is always negative; densities can exceed 1, and then it is positive.
# mistake.zh: 你的对数似然总是负的；密度可以大于 1，这时对数似然是正的。
# min-score: 50
# max-score: 90
import numpy as np


def mle(x):
    variance = x.var()
    return x.mean(), variance, -len(x) / 2 * abs(1 + np.log(2 * np.pi * variance))
