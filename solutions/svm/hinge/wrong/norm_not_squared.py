# mistake: Your objective matches half the length of w; the length must be squared.
# mistake.zh: 你的目标函数用的是 w 长度的一半；应当先把长度平方。
# max-score: 20
import numpy as np


def hinge(x, y, w, b, C):
    margins = y * (x @ w + b)
    distances = margins / np.linalg.norm(w)
    losses = np.maximum(0, 1 - margins)
    objective = np.linalg.norm(w) / 2 + C * losses.sum()
    return distances, losses, objective
