import numpy as np
import math

def calcInfoGain(feature, label, index):
    '''
    计算信息增益
    :param feature:测试用例中字典里的feature，类型为ndarray
    :param label:测试用例中字典里的label，类型为ndarray
    :param index:测试用例中字典里的index，即feature部分特征列的索引。
    :return:信息增益，类型float
    '''
    #*********** Begin ***********#
    def ent(l):
        r = 0
        for v in set(l):
            p = l.count(v) / len(l)
            r -= p * math.log(p, 2)
        return r
    groups = {}
    for i in range(len(feature)):
        groups.setdefault(feature[i][index], []).append(label[i])
    HDA = 0
    for g in groups.values():
        HDA += len(g) / len(label) * ent(g)
    return ent(list(label)) - HDA
    #*********** End *************#
