# mistake: Your results can hold the same row twice; draw without replacement.
# mistake.zh: 你的结果里同一行可能出现两次；应当不放回地抽取。
# max-score: 20
import numpy as np


def randCent(dataSet, k):
    return dataSet[np.random.choice(len(dataSet), k)]
