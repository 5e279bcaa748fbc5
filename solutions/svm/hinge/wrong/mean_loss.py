# mistake: Your objective matches the mean of the losses; here C multiplies their sum.
# mistake.zh: 你的目标函数用的是损失的平均值；本关中 C 乘的是损失之和。
# max-score: 0
import numpy as np


def hinge(x, y, w, b, C):
    margins = y * (x @ w + b)
    distances = margins / np.linalg.norm(w)
    losses = np.maximum(0, 1 - margins)
    objective = w @ w / 2 + C * losses.mean()
    return distances, losses, objective
