# exercise: tree/post_pruning
import numpy as np


def post_pruning(tree, val_feature, val_label):
    #*********Begin*********#
    def classify(t, x):
        return classify(t['branches'].get(x[t['feature']], t['label']), x) if isinstance(t, dict) else t
    holder = {0: tree}
    stack = [(holder, 0, np.arange(len(val_label)))]
    while stack:
        owner, key, idx = stack.pop()
        t = owner[key]
        if not isinstance(t, dict):
            continue
        if np.sum(val_label[idx] == t['label']) > sum(classify(t, val_feature[i]) == val_label[i] for i in idx):
            owner[key] = t['label']
        else:
            stack += [(t['branches'], v, idx[val_feature[idx, t['feature']] == v]) for v in t['branches']]
    pruned = holder[0]
    #*********End*********#
    return pruned
