def cut(node, samples):
    if not isinstance(node, dict):
        return node, [y for _, y in samples].count(node)
    col, children = node['feature'], {}
    as_leaf = [y for _, y in samples].count(node['label'])
    as_tree = [y for x, y in samples if x[col] not in node['branches']].count(node['label'])
    for value, child in node['branches'].items():
        children[value], right = cut(child, [(x, y) for x, y in samples if x[col] == value])
        as_tree += right
    if len(samples) >= 2 and as_leaf > as_tree:
        return node['label'], as_leaf
    return {**node, 'branches': children}, as_tree


def post_pruning(tree, val_feature, val_label):
    return cut(tree, list(zip(val_feature.tolist(), val_label.tolist())))[0]
