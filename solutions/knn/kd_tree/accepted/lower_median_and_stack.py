import numpy as np


def build_tree(points, depth=0):
    if len(points) == 0:
        return None
    a = depth % len(points[0])
    ps = sorted([list(p) for p in points], key=lambda p: p[a])
    m = (len(ps) - 1) // 2
    return {
        "point": ps[m],
        "axis": a,
        "left": build_tree(ps[:m], depth + 1),
        "right": build_tree(ps[m + 1 :], depth + 1),
    }


def nearest(tree, query):
    best = None
    bd = float("inf")
    visited = []
    st = [(tree, -1)]
    while st:
        n, g = st.pop()
        if n is None or g >= bd:
            continue
        visited.append(n["point"])
        d = sum((a - b) ** 2 for a, b in zip(n["point"], query)) ** 0.5
        if d < bd:
            best, bd = n["point"], d
        g = query[n["axis"]] - n["point"][n["axis"]]
        a, b = (n["left"], n["right"]) if g <= 0 else (n["right"], n["left"])
        st += [(b, abs(g)), (a, -1)]
    return best, visited
