import numpy as np


def build_tree(points, depth=0):
    #*********Begin*********#
    if points.shape[0] == 0:
        return None
    axis = depth % points.shape[1]
    data = points[points[:, axis].argsort()]
    mid = data.shape[0] // 2
    return dict(point=data[mid], axis=axis, left=build_tree(data[:mid], depth + 1), right=build_tree(data[mid + 1:], depth + 1))
    #*********End*********#


def nearest(tree, query):
    #*********Begin*********#
    visited = []
    while tree is not None:
        visited.append(tree['point'])
        a = tree['axis']
        tree = tree['left'] if query[a] < tree['point'][a] else tree['right']
    best = visited[np.argmin(np.linalg.norm(np.array(visited) - query, axis=1))]
    #*********End*********#
    return best, visited
