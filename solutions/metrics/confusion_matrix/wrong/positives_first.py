# mistake: Your results put class 1 first; here class 0 has the first row and column, so TN is at the top left.
# mistake.zh: 你的结果把类别 1 排在了前面；本关中第一行和第一列对应类别 0，所以左上角是 TN。
# max-score: 0
import numpy as np


def confusion_matrix(y_true, y_predict):
    return [[np.sum((y_true == i) & (y_predict == j)) for j in (1, 0)] for i in (1, 0)]
