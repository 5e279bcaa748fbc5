#encoding=utf8
from math import log


def jisuanEnt(dataset):
    '''
    input:
        dataset(list): the samples, each a list whose last item is its label
    output:
        Ent(float): the entropy of the labels, in bits
    '''
    #*********Begin*********#

    #*********End*********#
    return Ent
