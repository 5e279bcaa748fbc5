#encoding=utf8
import numpy as np


def hard_step(init_values, observations):
    '''
    input:
        init_values(list): the current chances of heads, [coin A, coin B]
        observations(list): m rounds, each a list of n tosses; 1 is heads and 0 is tails
    output:
        new_values(list): the chances of heads after one step, [coin A, coin B]
    '''
    #*********Begin*********#
    tosses_of = [[], []]
    for tosses in observations:
        heads = sum(tosses)
        tails = len(tosses) - heads
        likelihoods = [theta ** heads * (1 - theta) ** tails for theta in init_values]
        tosses_of[np.argmax(likelihoods)].extend(tosses)
    new_values = [np.mean(own) if own else theta for own, theta in zip(tosses_of, init_values)]
    #*********End*********#
    return new_values
