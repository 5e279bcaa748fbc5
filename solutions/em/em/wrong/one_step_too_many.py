# mistake: Your results match up to iterations + 1 steps; take at most iterations.
# mistake.zh: 你的结果像是最多迭代了 iterations + 1 步；最多只能迭代 iterations 步。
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
    for _ in range(iterations + 1):
        old, thetas = thetas, em_single(thetas, observations)
        if np.abs(thetas - old).max() < tol:
            break
    return thetas
