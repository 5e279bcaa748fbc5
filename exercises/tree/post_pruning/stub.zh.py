#encoding=utf8
import numpy as np


def post_pruning(tree, val_feature, val_label):
    '''
    输入:
        tree(dict or int): 已经生成的树；
            叶结点就是一个标签，其他结点形如
            {'feature': 列号, 'label': 多数类, 'branches': {取值: 子树, ...}}
        val_feature(ndarray): 验证样本的特征，形状为 (v, n)
        val_label(ndarray): 验证样本的标签，形状为 (v,)
    输出:
        pruned(dict or int): 剪枝后的树，形式同上
    '''
    #*********Begin*********#

    #*********End*********#
    return pruned
