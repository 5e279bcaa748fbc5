# mistake: Your searches match starting from a best distance such as 9999, which every point may exceed; start from `np.inf`.
# mistake.zh: 你的搜索像是把最近距离的初值设成了 9999 之类的大数，但所有点都可能更远；请用 `np.inf`。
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
    best, least, visited = None, 9999, []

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
