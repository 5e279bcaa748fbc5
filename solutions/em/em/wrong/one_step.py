# mistake: Your results match a single step. Feed each result into the next step, and measure the change against a copy of the old values.
# mistake.zh: 你的结果只相当于迭代了一步。要把每一步的结果传给下一步，并且用旧值的副本来计算变化量。
# max-score: 10
import numpy as np


def em_single(init_values, observations):
    data, theta = np.array(observations), np.array(init_values)[:, None]
    heads, n = data.sum(axis=1), data.shape[1]
    chance = theta ** heads * (1 - theta) ** (n - heads)
    share = chance / chance.sum(axis=0)
    return share @ heads / (n * share.sum(axis=1))


def em(observations, thetas, tol=1e-4, iterations=100):
    for _ in range(iterations):
        thetas = em_single(thetas, observations)
        old = thetas
        if np.abs(thetas - old).max() < tol:
            break
    return thetas
