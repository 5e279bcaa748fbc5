import math


def build_tree(points, axis=0):
    rows = sorted(map(tuple, points), key=lambda row: row[axis])
    if not rows:
        return None
    lower = (len(rows) - 1) // 2
    after = (axis + 1) % len(rows[0])
    return dict(point=rows[lower], axis=axis, size=len(rows),
                left=build_tree(rows[:lower], after), right=build_tree(rows[lower + 1:], after))


def nearest(tree, query):
    """Each subtree is searched afresh, with no knowledge of the best point outside it."""
    if tree is None:
        return None, []
    point, axis = tree["point"], tree["axis"]
    sides = [tree["left"], tree["right"]]
    if query[axis] > point[axis]:
        sides.reverse()
    best, visited = nearest(sides[0], query)
    if best is None or math.dist(point, query) <= math.dist(best, query):
        best = point
    if abs(query[axis] - point[axis]) <= math.dist(best, query):
        rival, more = nearest(sides[1], query)
        visited += more
        if rival is not None and math.dist(rival, query) <= math.dist(best, query):
            best = rival
    return best, visited + [point]
