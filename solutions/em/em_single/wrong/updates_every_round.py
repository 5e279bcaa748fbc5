# mistake: Your results match updating the chances after every round; work out all the shares from init_values, and update once at the end.
# mistake.zh: 你的结果像是每处理一轮就更新一次概率；所有份额都应当用 init_values 计算，最后只更新一次。
# max-score: 0
import numpy as np


def em_single(init_values, observations):
    theta, heads, tosses = np.array(init_values), np.zeros(2), np.zeros(2)
    for row in observations:
        chance = theta ** row.count(1) * (1 - theta) ** row.count(0)
        share = chance / (chance.sum() + 1e-12)
        heads += share * row.count(1)
        tosses += share * len(row)
        theta = heads / tosses
    return theta
