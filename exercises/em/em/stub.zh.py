#encoding=utf8
import numpy as np
from scipy import stats


def em_single(init_values, observations):
    '''
    EM 的一步。把你上一关的答案粘贴到这里。

    输入:
        init_values(list): 正面朝上概率的当前估计，[硬币 A, 硬币 B]
        observations(list): m 轮实验，每轮是 n 次抛掷结果的列表；1 为正面，0 为反面
    输出:
        new_values(list): 更新一步后正面朝上的概率，[硬币 A, 硬币 B]
    '''
    #*********Begin*********#

    #*********End*********#
    return new_values


def em(observations, thetas, tol=1e-4, iterations=100):
    '''
    输入:
        observations(list): m 轮实验，每轮是 n 次抛掷结果的列表；1 为正面，0 为反面
        thetas(list): 正面朝上概率的初始值，[硬币 A, 硬币 B]
        tol(float): 某一步的变化量小于它时停止
        iterations(int): 最多迭代的步数
    输出:
        thetas(list): 最终估计的正面朝上概率，[硬币 A, 硬币 B]
    '''
    #*********Begin*********#

    #*********End*********#
    return thetas
