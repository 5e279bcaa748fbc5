# mistake: Your results give a new leaf the majority of the validation samples; it takes the node's 'label', from training.
# mistake.zh: 你的结果让新的叶结点取了验证样本的多数类；应当取该结点的 'label'，它来自训练样本。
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
    counts = np.bincount(val_label, minlength=1)
    if counts.max() > right:
        return counts.argmax()
    return tree
