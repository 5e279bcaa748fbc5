import numpy as np
from itertools import combinations

def calc_FM(y_true, y_pred):
    a, b, c = 0, 0, 0
    for i, j in combinations(range(len(y_true)), 2):
        if y_true[i] == y_true[j] and y_pred[i] == y_pred[j]:
            a += 1
        elif y_true[i] != y_true[j] and y_pred[i] == y_pred[j]:
            b += 1
        elif y_true[i] == y_true[j]:
            c += 1
    return a / np.sqrt((a + b) * (a + c))

y_true = [0, 0, 0, 1, 1, 1]
y_pred = [0, 0, 1, 1, 2, 2]
print(calc_FM(y_true, y_pred))
