# fault: It assumes two classes, counting the first row's label as positive and all others as `fu = n - zheng`.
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
    n = len(dataset)
    zheng = 0
    for hang in dataset:
        if hang[-1] == dataset[0][-1]:
            zheng += 1
    fu = n - zheng
    Ent = 0.0
    for c in (zheng, fu):
        if c > 0:
            Ent -= c/n * log(c/n, 2)
    #*********End*********#
    return Ent
