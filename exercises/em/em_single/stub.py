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

    #*********End*********#
    return new_values
