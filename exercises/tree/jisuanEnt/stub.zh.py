#encoding=utf8
from math import log


def jisuanEnt(dataset):
    '''
    输入:
        dataset(list): 样本组成的列表；每个样本也是列表，最后一项是标签
    输出:
        Ent(float): 标签的信息熵，单位为比特
    '''
    #*********Begin*********#

    #*********End*********#
    return Ent
