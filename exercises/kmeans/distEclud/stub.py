#encoding=utf8
import numpy as np


def distEclud(vecA, vecB):
    '''
    input:
        vecA(ndarray): one point, shape (n,)
        vecB(ndarray): another point, shape (n,)
    output:
        distance(float): the Euclidean distance between them
    '''
    #*********Begin*********#

    #*********End*********#
    return distance
