#encoding=utf8
import numpy as np
from scipy import stats


def em_single(init_values, observations):
    '''
    输入:
        init_values(list): 正面朝上概率的当前估计，[硬币 A, 硬币 B]
        observations(list): m 轮实验，每轮是 n 次抛掷结果的列表；1 为正面，0 为反面
    输出:
        new_values(list): 更新一步后正面朝上的概率，[硬币 A, 硬币 B]
    '''
    #*********Begin*********#

    #*********End*********#
    return new_values
