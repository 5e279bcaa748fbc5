# mistake: Your code fails when an outcome never occurs; its cell is still there, and holds 0.
# mistake.zh: 某种情况一次都没有出现时，你的代码会出错；对应的格子仍然要保留，值为 0。
# min-score: 50
# max-score: 90
import numpy as np


def confusion_matrix(y_true, y_predict):
    return np.unique(2 * y_true + y_predict, return_counts=True)[1].reshape(2, 2)
