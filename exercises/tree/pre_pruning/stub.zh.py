#encoding=utf8
import numpy as np


def calcInfoGain(feature, label, index):
    '''
    辅助函数，本关不评测。可以粘贴你在前面关卡写好的代码，也可以留空。
    输入:
        feature(ndarray): 样本的特征，形状为 (m, n)
        label(ndarray): 样本的标签，形状为 (m,)
        index(int): feature 的第几列，从 0 数起
    输出:
        gain(float): 该列的信息增益，单位为比特
    '''
    #*********Begin*********#

    #*********End*********#
    return gain


def pre_pruning(train_feature, train_label, val_feature, val_label):
    '''
    输入:
        train_feature(ndarray): 训练样本的特征，形状为 (m, n)
        train_label(ndarray): 训练样本的标签，形状为 (m,)
        val_feature(ndarray): 验证样本的特征，形状为 (v, n)
        val_label(ndarray): 验证样本的标签，形状为 (v,)
    输出:
        tree(dict or int): 预剪枝得到的树；
            叶结点就是一个标签，其他结点形如
            {'feature': 列号, 'label': 多数类, 'branches': {取值: 子树, ...}}
    '''
    #*********Begin*********#

    #*********End*********#
    return tree
