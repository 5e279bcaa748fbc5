#encoding=utf8
import numpy as np


def distance(x, y, p=2):
    '''
    input:
        x(ndarray): one sample, shape (n,)
        y(ndarray): another sample, shape (n,)
        p(int): 1 for the Manhattan distance, 2 for the Euclidean
    output:
        dis(float): the distance between x and y
    '''
    #*********Begin*********#
    dis = np.linalg.norm(x - y, ord=p)
    #*********End*********#
    return dis


def cal_Cmass(data):
    '''
    input:
        data(ndarray): the samples, shape (m, n)
    output:
        Cmass(ndarray): their centroid, shape (n,)
    '''
    #*********Begin*********#
    Cmass = data.sum(axis=0, keepdims=True) / len(data)
    #*********End*********#
    return Cmass


def sorted_list(data, Cmass):
    '''
    input:
        data(ndarray): the samples, shape (m, n)
        Cmass(ndarray): a centre, shape (n,)
    output:
        dis_list(list): the m Euclidean distances to Cmass, smallest first
    '''
    #*********Begin*********#
    dis_list = sorted(distance(row, Cmass[0]) for row in data)
    #*********End*********#
    return dis_list
