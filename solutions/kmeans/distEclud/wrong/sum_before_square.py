# mistake: Your results match squaring the sum of the differences; square each difference before you add them up.
# mistake.zh: 你的结果像是先把各个差加起来再平方；应当先把每个差平方，再求和。
# max-score: 30
import numpy as np


def distEclud(vecA, vecB):
    return np.sqrt(np.sum(vecA - vecB) ** 2)
