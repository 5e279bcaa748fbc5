#encoding=utf8
import numpy as np


def sigmoid(t):
    '''
    输入:
        t(float、int 或 ndarray): 一个得分，或由得分组成的数组
    输出:
        每个得分的 sigmoid 值：输入是数则返回数，输入是数组则返回同样形状的数组
    '''
    #*********Begin*********#

    #*********End*********#
