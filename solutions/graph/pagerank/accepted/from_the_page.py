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
    n = len(links)
    ranks = dict.fromkeys(links, 1 / n)
    for _ in range(200):
        new = dict.fromkeys(links, (1 - damping) / n)
        for page, targets in links.items():
            targets = targets or links
            for target in targets:
                new[target] += damping * ranks[page] / len(targets)
        ranks = new
    #*********End*********#
    return ranks
