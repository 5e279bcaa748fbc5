# mistake: Your results match differences that keep their signs; take each one's absolute value before raising it to the power p.
# mistake.zh: 你的结果像是保留了差值的正负号；应当先对每个差值取绝对值，再求 p 次方。
# max-score: 40
import numpy as np


def distance(x, y, p=2):
    return np.sum((x - y) ** p) ** (1 / p)
