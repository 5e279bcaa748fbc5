# mistake: Your results judge a node before its branches are pruned; prune them first, and count for what is left.
# mistake.zh: 你的结果像是在分支剪枝之前就评判了结点；应当先剪各分支，再统计剩下的子树。
# max-score: 60
import numpy as np


def classify(node, row):
    while isinstance(node, dict):
        node = node['branches'].get(row[node['feature']], node['label'])
    return node


def post_pruning(tree, val_feature, val_label):
    if not isinstance(tree, dict):
        return tree
    right = sum(classify(tree, row) == y for row, y in zip(val_feature, val_label))
    if np.sum(val_label == tree['label']) > right:
        return tree['label']
    for value, subtree in tree['branches'].items():
        rows = val_feature[:, tree['feature']] == value
        tree['branches'][value] = post_pruning(subtree, val_feature[rows], val_label[rows])
    return tree
