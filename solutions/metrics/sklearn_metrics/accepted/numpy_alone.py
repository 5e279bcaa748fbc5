import numpy as np


def classification_performance(y_true, y_pred, y_prob):
    tp = y_true @ y_pred
    auc = (np.sign(y_prob[y_true == 1, None] - y_prob[y_true == 0]).mean() + 1) / 2
    f1 = 2 * tp / (y_true.sum() + y_pred.sum())
    return np.round([(y_true == y_pred).mean(), tp / y_pred.sum(), tp / y_true.sum(), f1, auc], 4)
