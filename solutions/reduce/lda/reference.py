#encoding=utf8
import numpy as np


def lda(X, y):
    '''
    input:
        X(ndarray): the samples, one per row, shape (m, n)
        y(ndarray): their labels, each 0 or 1, shape (m,)
    output:
        X_new(ndarray): the samples projected onto the best direction, shape (m, 1)
    '''
    #*********Begin*********#
    first, second = X[y == 0], X[y == 1]
    centred = np.vstack([first - first.mean(axis=0), second - second.mean(axis=0)])
    w = np.linalg.solve(centred.T @ centred, first.mean(axis=0) - second.mean(axis=0))
    X_new = X @ w[:, None]
    #*********End*********#
    return X_new
