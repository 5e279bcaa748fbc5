# mistake: Your results divide a coin's expected heads by all the tosses; divide by that coin's own expected tosses.
# mistake.zh: 你的结果用全部抛掷次数作了分母；分母应当是这枚硬币自己的期望抛掷次数。
# max-score: 0
import numpy as np


def em_single(init_values, observations):
    data, theta = np.array(observations), np.array(init_values)[:, None]
    heads, n = data.sum(axis=1), data.shape[1]
    chance = theta ** heads * (1 - theta) ** (n - heads)
    share = chance / chance.sum(axis=0)
    return share @ heads / data.size
