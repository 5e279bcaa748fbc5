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
    margins = y * (x @ w + b)
    distances = margins / np.linalg.norm(w)
    losses = np.maximum(0, 1 - margins)
    objective = w @ w / 2 + C * losses.sum()
    #*********End*********#
    return distances, losses, objective
