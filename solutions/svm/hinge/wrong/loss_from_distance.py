# mistake: Your losses match max(0, 1 - distance); the hinge loss uses the margin before it is divided by the length of w.
# mistake.zh: 你的损失与 max(0, 1 - 距离) 一致；合页损失用的是函数间隔，不要除以 w 的长度。
# max-score: 20
import numpy as np


def hinge(x, y, w, b, C):
    margins = y * (x @ w + b)
    distances = margins / np.linalg.norm(w)
    losses = np.maximum(0, 1 - distances)
    objective = w @ w / 2 + C * losses.sum()
    return distances, losses, objective
