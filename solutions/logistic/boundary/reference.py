#encoding=utf8
import numpy as np


def poly_features(x, degree):
    '''
    input:
        x(ndarray): points in the plane, shape (m, 2)
        degree(int): the highest total degree of a term
    output:
        features(ndarray): the terms 1, a, b, a^2, ab, b^2, ... of each point (a, b), shape (m, n)
    '''
    #*********Begin*********#
    a, b = x.T
    columns = []
    for total in range(degree + 1):
        for power in range(total + 1):
            columns.append(a ** (total - power) * b ** power)
    features = np.column_stack(columns)
    #*********End*********#
    return features


def predict(theta, x, degree):
    '''
    input:
        theta(ndarray): one weight for each polynomial feature, shape (n,)
        x(ndarray): points in the plane, shape (m, 2)
        degree(int): the highest total degree of a term
    output:
        labels(ndarray): each point's class, 0 or 1, shape (m,)
    '''
    #*********Begin*********#
    scores = poly_features(x, degree) @ theta
    labels = (scores >= 0).astype(int)
    #*********End*********#
    return labels
