# mistake: Your results keep equal starting values as they are; each coin then gets half of every round, and both are still updated.
# mistake.zh: 两个初始值相等时，你的结果保持不变；这时每枚硬币各分到每一轮的一半，仍然要更新。
# min-score: 50
# max-score: 90
import numpy as np


def em_single(init_values, observations):
    if init_values[0] == init_values[1]:
        return init_values
    thetas, heads, tosses = np.array(init_values), np.zeros(2), np.zeros(2)
    for row in observations:
        t, h = row.count(0), row.count(1)
        chance = thetas ** h * (1 - thetas) ** t
        heads += h * chance / chance.sum()
        tosses += (h + t) * chance / chance.sum()
    return heads / tosses
