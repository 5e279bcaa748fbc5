# mistake: Your results judge every node on the whole validation set; use only the validation samples that reach it.
# mistake.zh: 你的结果像是每个结点都用整个验证集来评判；应当只用到达该结点的验证样本。
# max-score: 70
import numpy as np


def classify(node, row):
    while isinstance(node, dict):
        node = node['branches'].get(row[node['feature']], node['label'])
    return node


def post_pruning(tree, val_feature, val_label):
    if not isinstance(tree, dict):
        return tree
    for value, subtree in tree['branches'].items():
        tree['branches'][value] = post_pruning(subtree, val_feature, val_label)
    right = sum(classify(tree, row) == y for row, y in zip(val_feature, val_label))
    if np.sum(val_label == tree['label']) > right:
        return tree['label']
    return tree
