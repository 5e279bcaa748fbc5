# fault: It averages the losses, `C * np.mean(losses)`, instead of summing them.
#encoding=utf8
import numpy as np


def hinge(x, y, w, b, C):
    '''
    input:
        x(ndarray): the samples, shape (m, n)
        y(ndarray): their labels, each 1 or -1, shape (m,)
        w(ndarray): the weights, shape (n,)
        b(float): the bias
        C(float): the price of each unit of hinge loss
    output:
        distances(ndarray): each sample's signed distance from the boundary, shape (m,)
        losses(ndarray): each sample's hinge loss, shape (m,)
        objective(float): the soft-margin objective J
    '''
    #*********Begin*********#
    u = y * (np.dot(x, w) + b)
    distances = u / np.sqrt(np.sum(w**2))
    losses = np.array([max(0, 1-a) for a in u])
    objective = 0.5 * np.dot(w, w) + C * np.mean(losses)
    #*********End*********#
    return distances, losses, objective
