# mistake: Your results multiply each likelihood by θ once more; θ is the chance of heads, while each coin is picked with chance 1/2.
# mistake.zh: 你的结果给每个似然多乘了一次 θ；θ 是正面朝上的概率，而每枚硬币被选中的概率都是 1/2。
# max-score: 0
import numpy as np


def em_single(init_values, observations):
    data, theta = np.array(observations), np.array(init_values)[:, None]
    heads, n = data.sum(axis=1), data.shape[1]
    chance = theta * theta ** heads * (1 - theta) ** (n - heads)
    share = chance / chance.sum(axis=0)
    return share @ heads / (n * share.sum(axis=1))
