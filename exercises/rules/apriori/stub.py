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

    #*********End*********#
    return supports
