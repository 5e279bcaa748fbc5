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
    tosses = np.array(observations)
    heads = tosses.sum(axis=1)
    tails = tosses.shape[1] - heads
    under_a, under_b = [theta ** heads * (1 - theta) ** tails for theta in init_values]
    shares = np.array([under_a, under_b]) / (under_a + under_b)
    new_values = (shares @ heads / (shares @ (heads + tails))).tolist()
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
    for _ in range(iterations):
        before = np.array(thetas)
        thetas = em_single(thetas, observations)
        if np.max(np.abs(thetas - before)) < tol:
            break
    #*********End*********#
    return thetas
