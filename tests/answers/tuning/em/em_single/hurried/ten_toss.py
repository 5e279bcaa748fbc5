# fault: It hard-codes ten tosses per round in `t = 10 - h`.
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
    a, b = init_values
    counts = {'A': {'H': 0, 'T': 0}, 'B': {'H': 0, 'T': 0}}
    # E步
    for ob in observations:
        h = sum(ob)
        t = 10 - h
        la = a**h * (1-a)**t
        lb = b**h * (1-b)**t
        wa = la/(la+lb)
        counts['A']['H'] += wa*h
        counts['A']['T'] += wa*t
        counts['B']['H'] += (1-wa)*h
        counts['B']['T'] += (1-wa)*t
    # M步
    new_values = [counts[c]['H']/(counts[c]['H']+counts[c]['T']) for c in 'AB']
    #*********End*********#
    return new_values
