# mistake: Your searches only walk down the near sides; on the way back, enter a far side whenever the gap is less than the best distance.
# mistake.zh: 你的搜索只沿近侧往下走，没有回溯；返回途中，只要间距小于最近距离，就要进入远侧。
# max-score: 50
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
        if distance < least:
            best, least = node["point"], distance
        gap = query[node["axis"]] - node["point"][node["axis"]]
        search(node["left" if gap < 0 else "right"])

    search(tree)
    return best, visited
