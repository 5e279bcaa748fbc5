# mistake: Your results use the likelihoods themselves as shares; divide by their sum, so that a round's two shares add up to 1.
# mistake.zh: 你的结果直接把似然当成了份额；应当除以两个似然之和，使每一轮的两个份额加起来等于 1。
# max-score: 0
import numpy as np


def em_single(init_values, observations):
    data, theta = np.array(observations), np.array(init_values)[:, None]
    heads, n = data.sum(axis=1), data.shape[1]
    chance = theta ** heads * (1 - theta) ** (n - heads)
    share = chance
    return share @ heads / (n * share.sum(axis=1))
