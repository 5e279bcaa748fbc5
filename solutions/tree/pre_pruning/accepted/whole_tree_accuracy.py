import math
from collections import Counter, deque


def most(rows):
    return Counter(row[-1] for row in rows).most_common(1)[0][0]


def doubt(rows, j):
    sizes = Counter(row[j] for row in rows)
    cells = Counter((row[j], row[-1]) for row in rows)
    return -sum(n * math.log2(n / sizes[v] + 1e-10) for (v, _), n in cells.items())


def accuracy(tree, X, y):
    right = 0
    for x, truth in zip(X, y):
        node = tree
        while isinstance(node, dict):
            node = node['branches'].get(x[node['feature']], node['label'])
        right += node == truth
    return right / len(y)


def pre_pruning(X, y, val_X, val_y):
    rows = [row + [c] for row, c in zip(X.tolist(), y.tolist())]
    top = {'root': most(rows)}
    queue = deque([(top, 'root', rows, list(range(X.shape[1]))[::-1])])
    while queue:
        home, key, rows, left = queue.popleft()
        if not left or len({row[-1] for row in rows}) == 1:
            continue
        j = min(left, key=lambda j: doubt(rows, j))
        parts = {v: [row for row in rows if row[j] == v] for v in {row[j] for row in rows}}
        before, leaf = accuracy(top['root'], val_X, val_y), home[key]
        home[key] = {'branches': {v: most(part) for v, part in parts.items()}, 'label': leaf, 'feature': j}
        if accuracy(top['root'], val_X, val_y) > before:
            queue.extend((home[key]['branches'], v, part, [k for k in left if k != j]) for v, part in parts.items())
        else:
            home[key] = leaf
    return top['root']
