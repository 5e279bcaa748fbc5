#encoding=utf8
import numpy as np


def post_pruning(tree, val_feature, val_label):
    '''
    input:
        tree(dict or int): a grown tree;
            a leaf is a label, and any other node is
            {'feature': column, 'label': majority, 'branches': {value: subtree, ...}}
        val_feature(ndarray): the validation features, shape (v, n)
        val_label(ndarray): the validation labels, shape (v,)
    output:
        pruned(dict or int): the pruned tree, in the same form
    '''
    #*********Begin*********#

    #*********End*********#
    return pruned
