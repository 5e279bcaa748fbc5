# mistake: Your results count a validation sample whose value has no branch as wrong; it gets the node's label, which may be right.
# mistake.zh: 你的结果把取值没有对应分支的验证样本一律算作分错；它应按该结点的标签预测，也可能是对的。
# min-score: 50
# max-score: 90
import numpy as np


def classify(node, row):
    while isinstance(node, dict):
        node = node['branches'].get(row[node['feature']])
    return node


def post_pruning(tree, val_feature, val_label):
    if not isinstance(tree, dict):
        return tree
    for value, subtree in tree['branches'].items():
        rows = val_feature[:, tree['feature']] == value
        tree['branches'][value] = post_pruning(subtree, val_feature[rows], val_label[rows])
    right = sum(classify(tree, row) == y for row, y in zip(val_feature, val_label))
    if np.sum(val_label == tree['label']) > right:
        return tree['label']
    return tree
