#encoding=utf8
import numpy as np


def calAUC(prob, labels):
    '''
    输入:
        prob(ndarray): 每个样本属于类别 1 的预测概率，互不相同，形状为 (m,)
        labels(ndarray): 真实标签，取值为 0 或 1，形状为 (m,)
    输出:
        auc(float): ROC 曲线下的面积
    '''
    #*********Begin*********#

    #*********End*********#
    return auc
