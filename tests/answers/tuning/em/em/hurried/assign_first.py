# fault: `thetas = xin` comes before the change is measured, so the change is always 0 and it stops after one step.
#encoding=utf8
import numpy as np
from scipy import stats


def em_single(init_values, observations):
    '''
    One EM step. Paste in your answer to the previous level.

    input:
        init_values(list): the current chances of heads, [coin A, coin B]
        observations(list): m rounds, each a list of n tosses; 1 is heads and 0 is tails
    output:
        new_values(list): the chances of heads after one step, [coin A, coin B]
    '''
    #*********Begin*********#
    a, b = init_values
    n = len(observations[0])
    h = np.array([sum(o) for o in observations])
    la = a**h * (1-a)**(n-h)
    lb = b**h * (1-b)**(n-h)
    r = la / (la+lb)
    new_values = [sum(r*h)/sum(r*n), sum((1-r)*h)/sum((1-r)*n)]
    #*********End*********#
    return new_values


def em(observations, thetas, tol=1e-4, iterations=100):
    '''
    input:
        observations(list): m rounds, each a list of n tosses; 1 is heads and 0 is tails
        thetas(list): the starting chances of heads, [coin A, coin B]
        tol(float): stop once a step's change is less than this
        iterations(int): the most steps to take
    output:
        thetas(list): the final chances of heads, [coin A, coin B]
    '''
    #*********Begin*********#
    for i in range(iterations):
        xin = em_single(thetas, observations)
        thetas = xin
        if max(abs(xin[0]-thetas[0]), abs(xin[1]-thetas[1])) < tol:  # 收敛
            break
    #*********End*********#
    return thetas
