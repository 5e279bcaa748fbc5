# mistake: Your code returns a single number for an array of one element; an array must keep its shape.
# mistake.zh: 输入是只有一个元素的数组时，你返回了单个数；数组应当保持原来的形状。
# min-score: 50
# max-score: 90
import numpy as np


def sigmoid(t):
    result = 1 / (1 + np.exp(-np.atleast_1d(t)))
    return result.item() if result.size == 1 else result
