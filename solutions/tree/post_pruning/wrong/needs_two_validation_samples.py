# mistake: Your results match never pruning a node that only one validation sample reaches; one is enough to decide.
# mistake.zh: 你的结果与“只有一个验证样本到达的结点不剪枝”一致；一个样本也足以作出判断。
# min-score: 50
# max-score: 90
import numpy as np


def post_pruning(tree, val_feature, val_label):
    def guess(t, x):
        while type(t) == dict:
            t = t['branches'].get(x[t['feature']], t['label'])
        return t
    if type(tree) != dict or len(val_label) <= 1:
        return tree
    for v in tree['branches']:
        k = val_feature[:, tree['feature']] == v
        tree['branches'][v] = post_pruning(tree['branches'][v], val_feature[k], val_label[k])
    pruned = tree['label'] if sum(val_label == tree['label']) > sum(guess(tree, x) == y for x, y in zip(val_feature, val_label)) else tree
    return pruned
