# mistake: Your results are random points within the data's range; here the centres must be rows of the data.
# mistake.zh: 你的结果是数据范围内的随机点；本关的中心必须是数据中已有的行。
# max-score: 0
import numpy as np


def randCent(dataSet, k):
    low, high = dataSet.min(axis=0), dataSet.max(axis=0)
    return low + (high - low) * np.random.rand(k, dataSet.shape[1])
