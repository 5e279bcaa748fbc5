import heapq
import itertools

import numpy as np


def build_tree(points, depth=0):
    if not points.size:
        return None
    axis, half = depth % points.shape[1], len(points) // 2
    points[:] = points[np.argpartition(points[:, axis], half)]
    left, right = build_tree(points[:half], depth + 1), build_tree(points[half + 1:], depth + 1)
    return {"point": points[half], "axis": np.int64(axis), "left": left, "right": right}


def nearest(tree, query):
    """Nodes wait in a heap, ordered by the squared distance to their regions."""
    ticket = itertools.count()
    heap = [(0.0, next(ticket), tree, np.zeros(len(query)))]
    best, least, visited = None, np.inf, []
    while heap and heap[0][0] < least:
        _, _, node, offsets = heapq.heappop(heap)
        delta, axis = query - node["point"], node["axis"]
        visited.append(node["point"])
        if delta @ delta < least:
            best, least = np.array(node["point"]), delta @ delta
        for side, is_far in (("left", delta[axis] > 0), ("right", delta[axis] < 0)):
            if node[side]:
                box = offsets.copy()
                if is_far:
                    box[axis] = delta[axis]
                heapq.heappush(heap, (box @ box, next(ticket), node[side], box))
    return best, np.array(visited)
