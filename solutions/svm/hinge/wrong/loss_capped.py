# mistake: Your losses stop growing for samples far on the wrong side; the hinge loss has no upper limit.
# mistake.zh: 对于错得很远的样本，你的损失不再增大；合页损失没有上限。
# min-score: 50
# max-score: 90
import numpy as np


def hinge(x, y, w, b, C):
    u = y * (x @ w + b)
    l = np.clip(1 - u, 0, 10)
    return u / np.linalg.norm(w), l, w @ w / 2 + C * l.sum()
