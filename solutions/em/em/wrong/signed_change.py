# mistake: Your results match a change measured without absolute values, so that a fall counts as no change.
# mistake.zh: 你的结果像是计算变化量时没有取绝对值，于是概率下降被当成了没有变化。
# max-score: 90
import numpy as np


def em_single(init_values, observations):
    data, theta = np.array(observations), np.array(init_values)[:, None]
    heads, n = data.sum(axis=1), data.shape[1]
    chance = theta ** heads * (1 - theta) ** (n - heads)
    share = chance / chance.sum(axis=0)
    return share @ heads / (n * share.sum(axis=1))


def em(observations, thetas, tol=1e-4, iterations=100):
    for _ in range(iterations):
        old, thetas = thetas, em_single(thetas, observations)
        if (thetas - old).max() < tol:
            break
    return thetas
