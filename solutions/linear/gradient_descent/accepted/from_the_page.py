#encoding=utf8
import numpy as np


def gradient_descent(initial_theta, eta=0.05, n_iters=1000, epslion=1e-8):
    '''
    Walk towards the minimum of the loss (theta - 3)^2.
    input:
        initial_theta(float): where to start
        eta(float): the learning rate
        n_iters(int): how many steps to take
        epslion(float): you may stop early once a step is shorter than this
    output:
        theta(float): where the last step ends
    '''
    #*********Begin*********#
    theta = initial_theta
    for _ in range(n_iters):
        before, theta = theta, theta - eta * 2 * (theta - 3)
        if abs((theta - 3) ** 2 - (before - 3) ** 2) < epslion:
            break
    #*********End*********#
    return theta
