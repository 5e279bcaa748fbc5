# A node that no validation sample reaches is turned into a leaf, though it should stay.
import numpy as np


def classify(node, x):
    if not isinstance(node, dict):
        return node
    return classify(node['branches'].get(x[node['feature']], node['label']), x)


def post_pruning(tree, val_feature, val_label):
    if not isinstance(tree, dict):
        return tree
    if len(val_label) == 0:
        return tree['label']
    for value in list(tree['branches']):
        mask = val_feature[:, tree['feature']] == value
        tree['branches'][value] = post_pruning(tree['branches'][value], val_feature[mask], val_label[mask])
    acc_tree = np.mean(np.array([classify(tree, x) for x in val_feature]) == val_label)
    acc_leaf = np.mean(val_label == tree['label'])
    return tree['label'] if acc_leaf > acc_tree else tree
