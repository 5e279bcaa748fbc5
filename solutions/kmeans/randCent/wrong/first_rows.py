# mistake: Your results are the same on every call; each call must make a new random draw, with no fixed seed.
# mistake.zh: 你的结果每次都一样；每次调用都应重新随机抽取，不要固定随机种子。
# max-score: 20
import numpy as np


def randCent(dataSet, k):
    return dataSet[:k]
