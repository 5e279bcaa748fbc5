# mistake: Your results match dropping repeated values; each one counts.
# mistake.zh: 你的结果像是去掉了重复的值；每个值都要计入。
# min-score: 50
# max-score: 90
import numpy as np


def mle(x):
    x = np.unique(x)
    return x.mean(), x.var(), -len(x) / 2 * (1 + np.log(2 * np.pi * x.var()))
