# mistake: Your results give each round wholly to the likelier coin; here both coins get a share of every round.
# mistake.zh: 你的结果把每一轮整个分给了似然更大的硬币；本关每一轮都要按比例分给两枚硬币。
# max-score: 0
import numpy as np


def em_single(init_values, observations):
    data, theta = np.array(observations), np.array(init_values)[:, None]
    heads, n = data.sum(axis=1), data.shape[1]
    chance = theta ** heads * (1 - theta) ** (n - heads)
    share = chance.argmax(axis=0) == np.array([[0], [1]])
    return np.array([data[own].mean() if own.any() else old for own, old in zip(share, init_values)])
