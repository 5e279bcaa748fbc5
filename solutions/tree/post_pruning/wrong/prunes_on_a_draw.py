# mistake: Your results match pruning when the leaf only equals the subtree; here it must do strictly better.
# mistake.zh: 你的结果像是叶结点与子树持平时也剪枝了；本关要求叶结点严格更好才剪。
# min-score: 50
# max-score: 90
import numpy as np


def classify(node, row):
    while isinstance(node, dict):
        node = node['branches'].get(row[node['feature']], node['label'])
    return node


def post_pruning(tree, val_feature, val_label):
    if not isinstance(tree, dict):
        return tree
    for value, subtree in tree['branches'].items():
        rows = val_feature[:, tree['feature']] == value
        tree['branches'][value] = post_pruning(subtree, val_feature[rows], val_label[rows])
    right = sum(classify(tree, row) == y for row, y in zip(val_feature, val_label))
    if np.sum(val_label == tree['label']) >= right:
        return tree['label']
    return tree
