# mistake: Your results are the sums divided by p. Python reads `s ** 1 / p` as `(s ** 1) / p`, so put the exponent in brackets.
# mistake.zh: 你的结果是总和除以 p。Python 会把 `s ** 1 / p` 理解为 `(s ** 1) / p`，指数要加括号。
# max-score: 20
import numpy as np


def distance(x, y, p=2):
    return np.sum(np.abs(x - y) ** p) ** 1 / p
