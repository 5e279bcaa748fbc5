#encoding=utf8
import numpy as np


def confusion_matrix(y_true, y_predict):
    '''
    输入:
        y_true(ndarray): 真实标签，取值为 0 或 1，形状为 (m,)
        y_predict(ndarray): 预测标签，取值为 0 或 1，形状为 (m,)
    输出:
        matrix(ndarray): 计数 [[TN, FP], [FN, TP]]，形状为 (2, 2)
    '''
    #*********Begin*********#

    #*********End*********#
    return matrix
