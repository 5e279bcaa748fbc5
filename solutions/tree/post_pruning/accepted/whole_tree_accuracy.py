import copy

import numpy as np


def predict(node, x):
    if not isinstance(node, dict):
        return node
    if x[node['feature']] not in node['branches']:
        return node['label']
    return predict(node['branches'][x[node['feature']]], x)


def post_pruning(tree, val_feature, val_label):
    top = {0: copy.deepcopy(tree)}
    places = [(top, 0)]
    for home, key in places:
        if isinstance(home[key], dict):
            places += [(home[key]['branches'], v) for v in home[key]['branches']]

    def accuracy():
        return np.mean([predict(top[0], x) for x in val_feature] == val_label)

    for home, key in reversed(places):
        node = home[key]
        if isinstance(node, dict):
            before = accuracy()
            home[key] = np.int64(node['label'])
            if accuracy() <= before:
                home[key] = node
    return top[0]
