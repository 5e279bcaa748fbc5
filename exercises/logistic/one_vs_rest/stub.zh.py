#encoding=utf8
import numpy as np


def sigmoid(t):
    '''
    如果需要，可以把你在 logistic/sigmoid 一关的答案粘贴到这里。
    '''
    #*********Begin*********#

    #*********End*********#


def fit(x, y, eta=1e-3, n_iters=10000):
    '''
    如果需要，可以把你在 logistic/fit 一关的答案粘贴到这里。
    '''
    #*********Begin*********#

    #*********End*********#
    return theta


def one_vs_rest(x, y, queries, eta, n_iters):
    '''
    输入:
        x(ndarray): 训练样本的特征，形状为 (m, n)；如需全 1 列，其中已经包含
        y(ndarray): 训练样本的标签，共 k 个类别，形状为 (m,)
        queries(ndarray): 待分类样本的特征，形状为 (t, n)
        eta(float): 学习率
        n_iters(int): 每个模型的迭代次数
    输出:
        predict(ndarray): 预测的标签，形状为 (t,)
        proba(ndarray): 各模型对各待分类样本给出的概率，各列按标签从小到大排列，形状为 (t, k)
    '''
    #*********Begin*********#

    #*********End*********#
    return predict, proba
