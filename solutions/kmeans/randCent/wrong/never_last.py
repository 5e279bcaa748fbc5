# mistake: Your results never hold the last row; the upper end of range() and np.random.randint() is already left out.
# mistake.zh: 你的结果从不包含最后一行；range() 和 np.random.randint() 本来就不含上界，不必再减 1。
# max-score: 10
import numpy as np


def randCent(dataSet, k):
    return dataSet[np.random.permutation(len(dataSet) - 1)[:k]]
