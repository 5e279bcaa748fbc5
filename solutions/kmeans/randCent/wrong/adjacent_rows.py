# mistake: Your results are always rows that stand next to each other; every set of k rows must be equally likely.
# mistake.zh: 你的结果总是相邻的几行；任意 k 行被一起抽中的机会都应当相同。
# max-score: 50
import numpy as np


def randCent(dataSet, k):
    start = np.random.randint(len(dataSet))
    return np.roll(dataSet, -start, axis=0)[:k]
