#encoding=utf8
import numpy as np
from scipy import stats


def em_single(init_values, observations):
    '''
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
