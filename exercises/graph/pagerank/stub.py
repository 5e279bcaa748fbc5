#encoding=utf8
import numpy as np


def pagerank(links, damping=0.85):
    '''
    input:
        links(dict): from each page's name to the set of pages that it links to
        damping(float): the probability of following a link
    output:
        ranks(dict): from each page's name to its rank
    '''
    #*********Begin*********#

    #*********End*********#
    return ranks
