#encoding=utf8
import numpy as np


def build_tree(points, depth=0):
    '''
    输入:
        points(ndarray): 各点的坐标，形状为 (m, n)
        depth(int): 当前结点的深度，根结点为 0
    输出:
        一个结点 {"point": ..., "axis": ..., "left": ..., "right": ...}；没有点时为 None
    '''
    #*********Begin*********#

    #*********End*********#


def nearest(tree, query):
    '''
    输入:
        tree(dict): KD 树的根结点
        query(ndarray): 查询点，形状为 (n,)
    输出:
        best(list): 树中离 query 最近的点
        visited(list): 搜索进入过的每个结点上的点
    '''
    #*********Begin*********#

    #*********End*********#
    return best, visited
