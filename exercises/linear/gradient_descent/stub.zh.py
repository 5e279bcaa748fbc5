#encoding=utf8
import numpy as np


def gradient_descent(initial_theta, eta=0.05, n_iters=1000, epslion=1e-8):
    '''
    向损失函数 (theta - 3)^2 的最低点前进。
    输入:
        initial_theta(float): 起点
        eta(float): 学习率
        n_iters(int): 迭代次数
        epslion(float): 某一步的长度小于它时，可以提前停止
    输出:
        theta(float): 最后一步到达的位置
    '''
    #*********Begin*********#

    #*********End*********#
    return theta
