# mistake: Your code fails on a single, very negative score, as when math.exp overflows; np.exp takes single numbers too.
# mistake.zh: 输入是一个绝对值很大的负数时，你的代码会出错，像是 math.exp 溢出了；np.exp 也能处理单个数。
# min-score: 50
# max-score: 90
import numpy as np
import math


def sigmoid(t):
    if isinstance(t, np.ndarray):
        return 1 / (1 + np.exp(-t))
    return 1 / (1 + math.exp(-t))
