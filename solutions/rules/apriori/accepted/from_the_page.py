#encoding=utf8


def apriori(baskets, min_support):
    '''
    input:
        baskets(list): each basket is a set of item names
        min_support(float): the least share of the baskets that a frequent item set is in
    output:
        supports(dict): from each frequent item set, a frozenset, to its support
    '''
    #*********Begin*********#
    supports = {}
    candidates = {frozenset([item]) for basket in baskets for item in basket}
    while candidates:
        kept = {}
        for c in candidates:
            share = sum(c <= basket for basket in baskets) / len(baskets)
            if share >= min_support:
                kept[c] = share
        supports.update(kept)
        candidates = {a | b for a in kept for b in kept if len(a | b) == len(a) + 1}
        candidates = {c for c in candidates if all(c - {item} in kept for item in c)}
    #*********End*********#
    return supports
