# mistake: Your results give no loss to a sample exactly on the boundary; its margin is 0, so it falls short by 1.
# mistake.zh: 你的结果中，恰好落在决策边界上的样本没有损失；它的函数间隔是 0，离要求还差 1。
# min-score: 50
# max-score: 90
import numpy as np


def hinge(x, y, w, b, C):
    margins = y * (x @ w + b)
    losses = (1 - margins) * ((margins < 0) | (0 < margins) & (margins < 1))
    return margins / np.linalg.norm(w), losses, w @ w / 2 + C * losses.sum()
