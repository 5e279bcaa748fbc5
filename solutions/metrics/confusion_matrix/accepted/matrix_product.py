import numpy as np
from sklearn.datasets import load_digits


def confusion_matrix(y_true, y_predict):
    return np.mat(np.eye(2)[y_true]).T * np.mat(np.eye(2)[y_predict])
