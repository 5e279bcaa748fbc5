# fault: `for a in biaoqian` adds a term for every row instead of every class, and `log(p)` is the natural logarithm instead of base 2.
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
    biaoqian = [r[-1] for r in dataset]
    Ent = 0
    for a in biaoqian:
        p = biaoqian.count(a) / len(biaoqian)
        Ent += -p * log(p)
    #*********End*********#
    return Ent
