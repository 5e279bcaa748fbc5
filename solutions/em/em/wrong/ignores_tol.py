# mistake: Your results match always taking all the steps; stop once the change is less than tol.
# mistake.zh: 你的结果像是每次都把步数用完；变化量小于 tol 时就应当停止。
# max-score: 20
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
    return thetas
