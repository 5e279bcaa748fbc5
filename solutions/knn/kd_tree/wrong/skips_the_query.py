# mistake: Your searches pass over a point that equals the query; that point is the nearest, at distance 0.
# mistake.zh: 你的搜索跳过了与查询点重合的点；它的距离是 0，正是最近的点。
# min-score: 50
# max-score: 90
import math


def build_tree(points, depth=0):
    if len(points) == 0:
        return None
    axis = depth % len(points[0])
    rows = sorted(map(list, points), key=lambda row: row[axis])
    half = len(rows) // 2
    left, right = rows[:half], rows[half + 1:]
    return {"point": rows[half], "axis": axis,
            "left": build_tree(left, depth + 1), "right": build_tree(right, depth + 1)}


def nearest(tree, query):
    best, least, visited = None, math.inf, []

    def search(node):
        nonlocal best, least
        if node is None:
            return
        visited.append(node["point"])
        distance = math.dist(node["point"], query)
        if 0 < distance < least:
            best, least = node["point"], distance
        gap = query[node["axis"]] - node["point"][node["axis"]]
        search(node["left" if gap < 0 else "right"])
        if abs(gap) < least:
            search(node["right" if gap < 0 else "left"])

    search(tree)
    return best, visited
