#encoding=utf8
import numpy as np


def build_tree(points, depth=0):
    '''
    input:
        points(ndarray): the points, shape (m, n)
        depth(int): how deep this node lies; the root has depth 0
    output:
        a node, {"point": ..., "axis": ..., "left": ..., "right": ...}, or None for no points
    '''
    #*********Begin*********#

    #*********End*********#


def nearest(tree, query):
    '''
    input:
        tree(dict): the root of a KD tree
        query(ndarray): the point whose neighbour is sought, shape (n,)
    output:
        best(list): the tree's nearest point to query
        visited(list): the point of every node that the search entered
    '''
    #*********Begin*********#

    #*********End*********#
    return best, visited
