# fault: It calls `observation.sum()` on a plain list, and swaps the first two arguments in `stats.binom.pmf(length, heads, ...)`.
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
    AH = AT = BH = BT = 0
    for observation in observations:
        length = len(observation)
        heads = observation.sum()
        cA = stats.binom.pmf(length, heads, init_values[0])
        cB = stats.binom.pmf(length, heads, init_values[1])
        wA = cA / (cA + cB)
        wB = cB / (cA + cB)
        AH += wA * heads; AT += wA * (length - heads)
        BH += wB * heads; BT += wB * (length - heads)
    new_values = [AH / (AH + AT), BH / (BH + BT)]
    #*********End*********#
    return new_values
