#encoding=utf8
import numpy as np


def calc_JC(y_true, y_pred):
    '''
    输入:
        y_true(ndarray): 各样本的真实类别，形状为 (m,)
        y_pred(ndarray): 各样本的簇号，形状为 (m,)
    输出:
        jc(float): Jaccard 系数
    '''
    #*********Begin*********#

    #*********End*********#
    return jc


def calc_FM(y_true, y_pred):
    '''
    输入:
        y_true(ndarray): 各样本的真实类别，形状为 (m,)
        y_pred(ndarray): 各样本的簇号，形状为 (m,)
    输出:
        fm(float): FM 指数
    '''
    #*********Begin*********#

    #*********End*********#
    return fm


def calc_Rand(y_true, y_pred):
    '''
    输入:
        y_true(ndarray): 各样本的真实类别，形状为 (m,)
        y_pred(ndarray): 各样本的簇号，形状为 (m,)
    输出:
        rand(float): Rand 指数（未经调整）
    '''
    #*********Begin*********#

    #*********End*********#
    return rand
