# mistake: Your results match a fixed grid of thresholds, which cannot tell close scores apart; every score is a threshold.
# mistake.zh: 你的结果像是用了一组等间隔的固定阈值，它分不开很接近的得分；每个得分都应当作为一个阈值。
# min-score: 50
# max-score: 90
import numpy as np


def calAUC(prob, labels):
    flagged = prob >= np.arange(100, -1, -1)[:, None] / 100
    x, y = flagged[:, labels == 0].mean(axis=1), flagged[:, labels == 1].mean(axis=1)
    return np.diff(x) @ (y[1:] + y[:-1]) / 2
