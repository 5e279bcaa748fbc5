# mistake: Your results match the Manhattan distance, which a root taken before the sum also gives; add up the squares first.
# mistake.zh: 你的结果与曼哈顿距离一致，先开平方再求和也会得到它；应当先把平方加起来，再开平方。
# max-score: 20
import numpy as np


def distEclud(vecA, vecB):
    return np.sum(np.sqrt((vecA - vecB) ** 2))
