# fault: `sqrt` and `power` are used without `np.` and never imported.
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
    # 欧式距离
    distance = sqrt(sum(power(vecA - vecB, 2)))
    #*********End*********#
    return distance
