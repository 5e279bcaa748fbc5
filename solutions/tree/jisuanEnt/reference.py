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
    labels = [row[-1] for row in dataset]
    shares = [labels.count(label) / len(labels) for label in set(labels)]
    Ent = sum(-p * log(p, 2) for p in shares)
    #*********End*********#
    return Ent
