# Treats a node with no near child as a leaf, and never looks at its far child.
import numpy as np


def build_tree(points, depth=0):
    if len(points) == 0:
        return None
    axis = depth % len(points[0])
    rows = sorted(points, key=lambda p: p[axis])
    mid = len(rows) // 2
    return dict(point=list(rows[mid]), axis=axis,
                left=build_tree(rows[:mid], depth + 1), right=build_tree(rows[mid + 1:], depth + 1))


def nearest(tree, query):
    state = {"best": None, "dist": float("inf")}
    visited = []

    def travel(node):
        visited.append(node["point"])
        d = np.sqrt(np.sum((query - node["point"]) ** 2))
        if d < state["dist"]:
            state.update(best=node["point"], dist=d)
        a = node["axis"]
        near, far = node["left"], node["right"]
        if query[a] >= node["point"][a]:
            near, far = far, near
        if near is None:
            return
        travel(near)
        if far is not None and abs(query[a] - node["point"][a]) < state["dist"]:
            travel(far)

    travel(tree)
    return state["best"], visited
