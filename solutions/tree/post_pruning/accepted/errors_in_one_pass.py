def prune(node, samples):
    if type(node) is not dict:
        return node, sum(y != node for _, y in samples)
    j, branches = node['feature'], node['branches']
    errors = sum(y != node['label'] for x, y in samples if x[j] not in branches)
    for v in branches:
        branches[v], below = prune(branches[v], [(x, y) for x, y in samples if x[j] == v])
        errors += below
    alone = sum(y != node['label'] for _, y in samples)
    return (node['label'], alone) if alone < errors else (node, errors)


def post_pruning(root, X, y):
    return prune(root, list(zip(X.tolist(), y.tolist())))[0]
