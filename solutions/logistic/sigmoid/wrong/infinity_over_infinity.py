# mistake: Your results are NaN for huge scores, where infinity is divided by infinity; keep the exponential out of the numerator.
# mistake.zh: 得分很大时，你的结果是无穷大除以无穷大，即 NaN；不要把指数项放在分子上。
# min-score: 50
# max-score: 90
import numpy as np


def sigmoid(t):
    return np.exp(t) / (1 + np.exp(t))
