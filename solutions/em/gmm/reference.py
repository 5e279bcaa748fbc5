#encoding=utf8
import numpy as np


def gmm(x, weights, means, variances, tol=1e-4, iterations=100):
    '''
    input:
        x(ndarray): the measurements, shape (n,)
        weights(ndarray): the two components' starting weights, shape (2,)
        means(ndarray): their starting means, shape (2,)
        variances(ndarray): their starting variances, shape (2,)
        tol(float): stop once a step's change is less than this
        iterations(int): the most steps to take
    output:
        weights, means, variances(ndarray): the final estimates, each of shape (2,)
    '''
    #*********Begin*********#
    column = x[:, None]
    for _ in range(iterations):
        before = np.array([weights, means, variances])

        # E step. The density's factor 1 / sqrt(2 pi) would cancel, so it is left out.
        joint = weights * np.exp(-(column - means) ** 2 / (2 * variances)) / np.sqrt(variances)
        shares = joint / joint.sum(axis=1, keepdims=True)

        # M step
        counts = shares.sum(axis=0)
        weights = counts / len(x)
        means = x @ shares / counts
        variances = (shares * (column - means) ** 2).sum(axis=0) / counts

        if np.max(np.abs([weights, means, variances] - before)) < tol:
            break
    #*********End*********#
    return weights, means, variances
