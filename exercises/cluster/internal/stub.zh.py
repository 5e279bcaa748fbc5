#encoding=utf8
import numpy as np


def calc_DBI(feature, pred):
    '''
    输入:
        feature(ndarray): 样本，形状为 (m, n)
        pred(ndarray): 各样本的簇号，从 0 或 1 开始，形状为 (m,)
    输出:
        dbi(float): DB 指数
    '''
    #*********Begin*********#

    #*********End*********#
    return dbi


def calc_DI(feature, pred):
    '''
    输入:
        feature(ndarray): 样本，形状为 (m, n)
        pred(ndarray): 各样本的簇号，从 0 或 1 开始，形状为 (m,)
    输出:
        di(float): Dunn 指数
    '''
    #*********Begin*********#

    #*********End*********#
    return di
