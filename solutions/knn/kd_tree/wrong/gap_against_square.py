# mistake: Your searches match comparing the gap with a squared distance; square both or neither.
# mistake.zh: 你的搜索像是在拿间距和距离的平方作比较；两边要么都平方，要么都不平方。
# max-score: 70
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
        distance = math.dist(node["point"], query) ** 2
        if distance < least:
            best, least = node["point"], distance
        gap = query[node["axis"]] - node["point"][node["axis"]]
        search(node["left" if gap < 0 else "right"])
        if abs(gap) < least:
            search(node["right" if gap < 0 else "left"])

    search(tree)
    return best, visited
