# mistake: Your trees lose the points that equal the median along the axis; split the sorted rows by position, not by value.
# mistake.zh: 你的树丢掉了在该轴上与中位点取值相等的点；应当按位置而不是按数值切分排好序的各行。
# min-score: 50
# max-score: 90
import math


def build_tree(points, depth=0):
    if len(points) == 0:
        return None
    axis = depth % len(points[0])
    rows = sorted(map(list, points), key=lambda row: row[axis])
    half = len(rows) // 2
    left = [row for row in rows if row[axis] < rows[half][axis]]
    right = [row for row in rows if row[axis] > rows[half][axis]]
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
        if abs(gap) < least:
            search(node["right" if gap < 0 else "left"])

    search(tree)
    return best, visited
