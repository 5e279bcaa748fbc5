import numpy as np


def confusion_matrix(actual, guessed):
    def cell(row, column):
        return np.sum((actual == row) & (guessed == column))

    return np.array([[cell(0, 0), cell(0, 1)], [cell(1, 0), cell(1, 1)]])
