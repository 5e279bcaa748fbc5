# mistake: Your results match drawing from a fixed 80 rows; draw from as many rows as dataSet has.
# mistake.zh: 你的结果像是固定从前 80 行里抽取；应当按 dataSet 的实际行数抽取。
# max-score: 20
import numpy as np


def randCent(dataSet, k):
    return dataSet.take(np.random.choice(80, k, replace=False), axis=0)
