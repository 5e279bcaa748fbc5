import numpy as np


def post_pruning(tree, val_feature, val_label):
    from collections import OrderedDict
    def best(node, here):
        if not isinstance(node, dict):
            return np.int64(node), (here & (val_label == node)).sum()
        column = val_feature[:, node['feature']]
        below = {np.int32(v): best(t, here & (column == v)) for v, t in reversed(node['branches'].items())}
        right = sum(c for _, c in below.values()) + best(node['label'], here & ~np.isin(column, list(below)))[1]
        kept = OrderedDict(node, branches={v: t for v, (t, _) in below.items()})
        return max((kept, right), best(node['label'], here), key=lambda pair: pair[1])
    pruned = best(tree, np.ones(len(val_label), bool))[0]
    return pruned
