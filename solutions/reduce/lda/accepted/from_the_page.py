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
    means = np.array([X[y == c].mean(axis=0) for c in (0, 1)])
    centred = X - means[y]
    X_new = X @ np.linalg.solve(centred.T @ centred, means[0] - means[1])
    #*********End*********#
    return X_new
