# mistake: Your distances are never negative; here a sample on the wrong side has a negative distance, so multiply by its label instead of taking the absolute value.
# mistake.zh: 你的距离从不为负；本关中被分错的样本距离为负，应当乘以标签，而不是取绝对值。
# max-score: 20
import numpy as np


def hinge(x, y, w, b, C):
    margins = y * (x @ w + b)
    distances = np.abs(margins) / np.linalg.norm(w)
    losses = np.maximum(0, 1 - margins)
    objective = w @ w / 2 + C * losses.sum()
    return distances, losses, objective
