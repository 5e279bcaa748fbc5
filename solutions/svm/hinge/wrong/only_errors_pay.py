# mistake: Your results charge only the misclassified samples; any sample with a margin below 1 has a loss.
# mistake.zh: 你的结果只计算了被分错样本的损失；只要函数间隔小于 1 就有损失。
# max-score: 30
import numpy as np


def hinge(x, y, w, b, C):
    margins = y * (x @ w + b)
    distances = margins / np.linalg.norm(w)
    losses = np.where(margins <= 0, 1 - margins, 0)
    objective = w @ w / 2 + C * losses.sum()
    return distances, losses, objective
