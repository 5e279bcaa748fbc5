import numpy as np


def build_tree(points, depth=0):
    if points.shape[0] == 0:
        return None
    axis = depth % points.shape[1]
    column = points[:, axis]
    pivot = points[column.argsort()[len(column) // 2]]
    node = {"point": pivot, "axis": axis}
    node["left"] = build_tree(points[column < pivot[axis]], depth + 1)
    node["right"] = build_tree(points[column > pivot[axis]], depth + 1)
    return node


def nearest(tree, query):
    best, radius, visited = None, np.inf, []
    stack = [(tree, 0.0)]
    while stack:
        node, gap = stack.pop()
        if node is None or gap >= radius:
            continue
        visited.append(node["point"])
        d = np.linalg.norm(query - node["point"])
        if d < radius:
            best, radius = node["point"], d
        diff = query[node["axis"]] - node["point"][node["axis"]]
        near, far = ("left", "right") if diff < 0 else ("right", "left")
        stack.append((node[far], abs(diff)))
        stack.append((node[near], 0.0))
    return best, visited
