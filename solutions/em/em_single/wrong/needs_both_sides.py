# mistake: Your code expects both heads and tails in every round; a round may have only one of them.
# mistake.zh: 你的代码假定每一轮都既有正面又有反面；有的轮次可能只有其中一种。
# min-score: 50
# max-score: 90
import numpy as np


def em_single(init_values, observations):
    thetas, heads, tosses = np.array(init_values), np.zeros(2), np.zeros(2)
    for row in observations:
        t, h = np.unique(row, return_counts=True)[1]
        chance = thetas ** h * (1 - thetas) ** t
        heads += h * chance / chance.sum()
        tosses += (h + t) * chance / chance.sum()
    return heads / tosses
