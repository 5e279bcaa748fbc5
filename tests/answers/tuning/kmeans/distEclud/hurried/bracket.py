# fault: A misplaced bracket in `np.sum(vecA - vecB) ** 2` squares the sum of the differences instead of summing their squares.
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
    distance = np.sqrt(np.sum(vecA - vecB) ** 2)
    #*********End*********#
    return distance
