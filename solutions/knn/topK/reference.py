#encoding=utf8
import numpy as np


def topK(i, k, x, y):
    '''
    input:
        i(int): which sample, counting from 0
        k(int): how many neighbours
        x(ndarray): the features, shape (m, n)
        y(ndarray): the labels, shape (m,)
    output:
        topK(list): the labels of the k other samples nearest to sample i, nearest first
    '''
    #*********Begin*********#
    distances = np.linalg.norm(x - x[i], axis=1)
    distances[i] = np.inf  # a sample is not its own neighbour
    nearest = np.argsort(distances)[:k]
    topK = y[nearest].tolist()
    #*********End*********#
    return topK
