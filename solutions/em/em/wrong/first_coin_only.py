# mistake: Your results match stopping as soon as coin A has settled; the change must take in both coins.
# mistake.zh: 你的结果像是硬币 A 一稳定就停止了；变化量必须同时考虑两枚硬币。
# min-score: 50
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
        if abs(thetas[0] - old[0]) < tol:
            break
    return thetas
