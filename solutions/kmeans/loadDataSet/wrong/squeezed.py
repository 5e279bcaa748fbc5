# mistake: Your results are flat when the file has one line or one column; the shape must stay (m, n). With np.loadtxt, see its ndmin argument.
# mistake.zh: 文件只有一行或一列时，你的结果变成了一维；形状应当始终是 (m, n)。如果用的是 np.loadtxt，看看它的 ndmin 参数。
# min-score: 50
# max-score: 90
import numpy as np


def loadDataSet(filename):
    return np.loadtxt(filename, delimiter='\t')
