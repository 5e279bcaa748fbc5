#encoding=utf8
import numpy as np


def pagerank(links, damping=0.85):
    '''
    输入:
        links(dict): 键是网页名，值是它链接到的网页的集合
        damping(float): 阻尼系数，即沿链接前进的概率
    输出:
        ranks(dict): 键是网页名，值是它的 PageRank 值
    '''
    #*********Begin*********#

    #*********End*********#
    return ranks
