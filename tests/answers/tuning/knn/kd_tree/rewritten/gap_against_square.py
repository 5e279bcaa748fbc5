import numpy as np


def build_tree(points, depth=0):
    #*********Begin*********#
    if not len(points):
        return None
    node = {'axis': depth % points.shape[1]}
    order = np.argsort(points[:, node['axis']])
    mid = len(order) // 2
    node['point'] = points[order[mid]].tolist()
    node['left'] = build_tree(points[order[:mid]], depth + 1)
    node['right'] = build_tree(points[order[mid + 1:]], depth + 1)
    return node
    #*********End*********#


def nearest(tree, query):
    #*********Begin*********#
    best, best_d, visited = None, np.inf, []
    stack = [(tree, -1.0)]
    while stack:
        node, gap = stack.pop()
        if node is None or gap >= best_d:
            continue
        visited.append(node['point'])
        diff = query - node['point']
        if diff @ diff < best_d:
            best, best_d = node['point'], diff @ diff
        step = diff[node['axis']]
        near, far = ('left', 'right') if step < 0 else ('right', 'left')
        stack.append((node[far], abs(step)))
        stack.append((node[near], -1.0))
    #*********End*********#
    return best, visited
