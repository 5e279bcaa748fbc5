#encoding=utf8
import numpy as np


def precision_score(y_true, y_predict):
    '''
    输入:
        y_true(ndarray): 真实标签，取值为 0 或 1，形状为 (m,)
        y_predict(ndarray): 预测标签，取值为 0 或 1，形状为 (m,)
    输出:
        precision(float): 预测为正类的样本中，确实是正类的比例
    '''
    #*********Begin*********#

    #*********End*********#
    return precision


def recall_score(y_true, y_predict):
    '''
    输入:
        y_true(ndarray): 真实标签，取值为 0 或 1，形状为 (m,)
        y_predict(ndarray): 预测标签，取值为 0 或 1，形状为 (m,)
    输出:
        recall(float): 确实是正类的样本中，被预测为正类的比例
    '''
    #*********Begin*********#

    #*********End*********#
    return recall
