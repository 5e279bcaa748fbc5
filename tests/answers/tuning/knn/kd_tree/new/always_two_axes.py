# The axis alternates between 0 and 1, however many features there are.
import numpy as np


def build_tree(points, depth=0):
    #*********Begin*********#
    if len(points) == 0:
        return None
    axis = depth % 2
    rows = sorted(points, key=lambda p: p[axis])
    mid = len(rows) // 2
    return {'point': list(rows[mid]), 'axis': axis, 'left': build_tree(rows[:mid], depth + 1), 'right': build_tree(rows[mid + 1:], depth + 1)}
    #*********End*********#


def nearest(tree, query):
    #*********Begin*********#
    visited = []

    def dist(p):
        return np.linalg.norm(query - p)

    def go(node, best):
        if node is None:
            return best
        visited.append(node['point'])
        best = min(best, node['point'], key=dist)
        gap = query[node['axis']] - node['point'][node['axis']]
        best = go(node['left' if gap < 0 else 'right'], best)
        if abs(gap) < dist(best):
            best = go(node['right' if gap < 0 else 'left'], best)
        return best

    best = go(tree, tree['point'])
    #*********End*********#
    return best, visited
