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

    #*********End*********#
    return labels
