# mistake: Your results are cut down to integers when t holds integers; the array for the results must hold floats.
# mistake.zh: 当 t 是整数时，你的结果也被截成了整数；存放结果的数组必须是浮点类型。
# min-score: 50
# max-score: 90
import numpy as np


def sigmoid(t):
    result = np.zeros_like(t)
    result[...] = 1 / (1 + np.exp(-t))
    return result
