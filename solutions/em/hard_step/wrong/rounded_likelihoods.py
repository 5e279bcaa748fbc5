# mistake: Your results match rounding the likelihoods, so that two tiny ones look equal; compare them as they are.
# mistake.zh: 你的结果像是对似然做了四舍五入，两个很小的似然因此变得相等；请直接比较，不要四舍五入。
# min-score: 50
# max-score: 90
import numpy as np


def hard_step(init_values, observations):
    o = np.array(observations)
    h = o.sum(1)
    n = o.shape[1]
    w = np.array([p**h * (1 - p) ** (n - h) for p in init_values]).round(4).argmax(0)
    return [o[w == j].mean() if (w == j).any() else init_values[j] for j in (0, 1)]
