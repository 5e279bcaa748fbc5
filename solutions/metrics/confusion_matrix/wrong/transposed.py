# mistake: Your results have FP and FN swapped; the rows are the true classes, and the columns the predicted ones.
# mistake.zh: 你的结果把 FP 和 FN 弄反了；行对应真实类别，列对应预测类别。
# max-score: 20
import numpy as np


def confusion_matrix(y_true, y_predict):
    return np.bincount(2 * y_predict + y_true, minlength=4).reshape(2, 2)
