#encoding=utf8


def apriori(baskets, min_support):
    '''
    输入:
        baskets(list): 每个购物篮是一个由商品名组成的集合
        min_support(float): 最小支持度
    输出:
        supports(dict): 键是频繁项集（frozenset），值是它的支持度
    '''
    #*********Begin*********#

    #*********End*********#
    return supports
