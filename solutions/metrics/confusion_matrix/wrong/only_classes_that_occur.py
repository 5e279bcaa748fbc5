# mistake: Your results shrink when a class occurs in neither array; the matrix is always 2 × 2.
# mistake.zh: 某个类别在两个数组中都没有出现时，你的矩阵变小了；结果应当始终是 2 × 2 的。
# min-score: 50
# max-score: 90
import numpy as np


def confusion_matrix(y_true, y_predict):
    classes = np.union1d(y_true, y_predict)
    return [[np.sum((y_true == i) & (y_predict == j)) for j in classes] for i in classes]
