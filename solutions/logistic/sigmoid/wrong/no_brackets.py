# mistake: Your results match 1 / 1 plus the exponential; put the whole denominator in brackets.
# mistake.zh: 你的结果等于先算 1 / 1 再加上指数项；整个分母要用括号括起来。
# max-score: 0
import numpy as np


def sigmoid(t):
    return 1 / 1 + np.exp(-t)
