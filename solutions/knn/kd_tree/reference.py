#encoding=utf8
import numpy as np


def build_tree(points, depth=0):
    '''
    input:
        points(ndarray): the points, shape (m, n)
        depth(int): how deep this node lies; the root has depth 0
    output:
        a node, {"point": ..., "axis": ..., "left": ..., "right": ...}, or None for no points
    '''
    #*********Begin*********#
    if len(points) == 0:
        return None
    axis = depth % points.shape[1]
    ordered = points[np.argsort(points[:, axis])]
    middle = len(ordered) // 2
    return {
        "point": ordered[middle].tolist(),
        "axis": axis,
        "left": build_tree(ordered[:middle], depth + 1),
        "right": build_tree(ordered[middle + 1:], depth + 1),
    }
    #*********End*********#


def nearest(tree, query):
    '''
    input:
        tree(dict): the root of a KD tree
        query(ndarray): the point whose neighbour is sought, shape (n,)
    output:
        best(list): the tree's nearest point to query
        visited(list): the point of every node that the search entered
    '''
    #*********Begin*********#
    visited = []

    def distance(point):
        return np.linalg.norm(query - point)

    def search(node, best):
        if node is None:
            return best
        point, axis = node["point"], node["axis"]
        visited.append(point)
        best = min(best, point, key=distance)
        gap = query[axis] - point[axis]
        near, far = ("left", "right") if gap < 0 else ("right", "left")
        best = search(node[near], best)
        if abs(gap) < distance(best):
            best = search(node[far], best)
        return best

    best = search(tree, tree["point"])
    #*********End*********#
    return best, visited
