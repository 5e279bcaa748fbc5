#encoding=utf8
import numpy as np


def distance(x, y, p=2):
    '''
    输入:
        x(ndarray): 一个样本，形状为 (n,)
        y(ndarray): 另一个样本，形状为 (n,)
        p(int): 1 表示曼哈顿距离，2 表示欧氏距离
    输出:
        dis(float): x 与 y 之间的距离
    '''
    #*********Begin*********#

    #*********End*********#
    return dis


def cal_Cmass(data):
    '''
    输入:
        data(ndarray): 样本，形状为 (m, n)
    输出:
        Cmass(ndarray): 样本的质心，形状为 (n,)
    '''
    #*********Begin*********#

    #*********End*********#
    return Cmass


def sorted_list(data, Cmass):
    '''
    输入:
        data(ndarray): 样本，形状为 (m, n)
        Cmass(ndarray): 一个中心，形状为 (n,)
    输出:
        dis_list(list): 各样本到 Cmass 的欧氏距离，共 m 个，从小到大排列
    '''
    #*********Begin*********#

    #*********End*********#
    return dis_list
