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
        frequent = {}
        for items in candidates:
            support = sum(items <= basket for basket in baskets) / len(baskets)
            if support >= min_support:
                frequent[items] = support
        supports.update(frequent)
        joined = {a | b for a in frequent for b in frequent if len(a | b) == len(a) + 1}
        candidates = {items for items in joined if all(items - {x} in frequent for x in items)}
    #*********End*********#
    return supports
