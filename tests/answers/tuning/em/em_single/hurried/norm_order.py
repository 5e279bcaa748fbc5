# fault: `pb = pb / (pa + pb)` uses the already normalised pa, so B's share is wrong.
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
    ob = np.array(observations)
    n = ob.shape[1]
    h = ob.sum(axis=1)
    pa = stats.binom.pmf(h, n, init_values[0])
    pb = stats.binom.pmf(h, n, init_values[1])
    pa = pa / (pa + pb)
    pb = pb / (pa + pb)
    new_values = [np.sum(pa*h) / np.sum(pa*n), np.sum(pb*h) / np.sum(pb*n)]
    #*********End*********#
    return new_values
