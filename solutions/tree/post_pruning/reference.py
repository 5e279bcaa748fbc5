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
    def classify(node, row):
        while isinstance(node, dict):
            node = node['branches'].get(row[node['feature']], node['label'])
        return node

    if not isinstance(tree, dict):
        return tree
    branches = {}
    for value, subtree in tree['branches'].items():
        rows = val_feature[:, tree['feature']] == value
        branches[value] = post_pruning(subtree, val_feature[rows], val_label[rows])
    pruned = dict(tree, branches=branches)
    as_subtree = sum(classify(pruned, row) == label for row, label in zip(val_feature, val_label))
    if np.sum(val_label == tree['label']) > as_subtree:
        pruned = tree['label']
    #*********End*********#
    return pruned
