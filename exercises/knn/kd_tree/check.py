from collections import Counter
from math import dist

import numpy as np

from grader import Wrong, as_array, as_parts, check

SIDES = ("left", "right")
SLACK = 1e-7  # a search may settle a tie either way


@check
def tree_or_searches(got, points=None, tree=None, queries=None):
    if tree is None:
        check_tree(got, points)
    else:
        for result, query in zip(as_parts(got, len(queries)), queries.tolist(), strict=True):
            check_search(result, tree, tuple(query))


def as_point(value, features, name):
    return tuple(as_array(value, (features,), name=name).round(5).tolist())


def check_tree(tree, points):
    if tree is None:
        raise Wrong("build_tree returned nothing", "build_tree 没有返回结果", stage="nothing")
    features = points.shape[1]
    held = Counter(checked_points(tree, features))
    given = Counter(as_point(row, features, "points") for row in points)
    for point in given | held:
        if held[point] != given[point]:
            raise Wrong(
                f"{point} is in {held[point]} of the nodes, but in {given[point]} of the rows",
                f"{point} 在树中出现了 {held[point]} 次，而在 points 中出现了 {given[point]} 次",
            )


def checked_points(node, features, depth=0, name="tree"):
    """The points of a subtree, each of whose nodes keeps the rules."""
    if node is None:
        return []
    if not (isinstance(node, dict) and node.keys() >= {"point", "axis", *SIDES}):
        raise Wrong(
            f'{name} must be None, or a dict with the keys "point", "axis", "left" and "right"',
            f'{name} 应当是 None，或含有 "point"、"axis"、"left"、"right" 四个键的字典',
            stage="type",
        )
    point, axis = as_point(node["point"], features, f'{name}["point"]'), depth % features
    if as_array(node["axis"], (), name=f'{name}["axis"]') != axis:
        raise Wrong(
            f"the node {point} is at depth {depth}, so its axis must be {axis}",
            f"结点 {point} 的深度是 {depth}，它的轴应当是 {axis}",
        )
    left, right = (checked_points(node[s], features, depth + 1, f'{name}["{s}"]') for s in SIDES)
    strays = [p for p in left if p[axis] > point[axis]]
    strays += [p for p in right if p[axis] < point[axis]]
    if strays:
        raise Wrong(
            f"{strays[0]} is on the wrong side of the node {point}, whose axis is {axis}",
            f"结点 {point} 的轴是 {axis}，{strays[0]} 被放在了错误的一侧",
        )
    if abs(len(left) - len(right)) > 1:
        raise Wrong(
            f"the node {point} is not a median: it has {len(left)} points on its left "
            f"and {len(right)} on its right",
            f"结点 {point} 不在中位：它左侧有 {len(left)} 个点，右侧有 {len(right)} 个点",
        )
    return [*left, point, *right]


def regions(node, low=-np.inf, high=np.inf):
    """Every node, with the corners of the box that its ancestors confine it to."""
    if node is not None:
        yield node, low, high
        on_axis = np.arange(len(node["point"])) == node["axis"]
        yield from regions(node["left"], low, np.where(on_axis, node["point"], high))
        yield from regions(node["right"], np.where(on_axis, node["point"], low), high)


def points_of(node):
    if node is None:
        return []
    return [*points_of(node["left"]), tuple(node["point"]), *points_of(node["right"])]


def check_search(result, tree, query):
    def wrong(en, zh):
        return Wrong(f"for the query {query}, {en}", f"查询 {query} 时，{zh}")

    best, visited = as_parts(result, 2, name="best, visited")
    best = as_point(best, len(query), "best")
    rows = as_array(visited, (None, len(query)), name="visited").round(5).tolist()
    visited = set(map(tuple, rows))
    away = {point: dist(point, query) for point in points_of(tree)}
    closest = min(away, key=away.get)

    if strays := ({best} | visited) - away.keys():
        raise wrong(f"{min(strays)} is not a point of the tree", f"{min(strays)} 不是树中的点")
    if away[best] > away[closest] + SLACK:
        raise wrong(f"{closest} is nearer than your {best}", f"{closest} 比你返回的 {best} 更近")
    if len(visited) < len(rows):
        raise wrong("visited holds a point more than once", "visited 中有重复的点")

    for node, low, high in regions(tree):
        point = tuple(node["point"])
        if point in visited:
            if needless_crossing(node, query, visited, away):
                raise wrong(
                    f"the far side of {point} was entered, though it cannot hold a nearer point",
                    f"{point} 的远侧不可能有更近的点，却进入了它",
                )
            continue
        on_the_way = not visited.union([best]).isdisjoint(points_of(node))
        if on_the_way or dist(np.clip(query, low, high), query) < away[best] - SLACK:
            raise wrong(
                f"visited lacks {point}, which the search has to enter",
                f"搜索必须进入结点 {point}，但 visited 中没有它",
            )


def needless_crossing(node, query, visited, away):
    offset = query[node["axis"]] - node["point"][node["axis"]]
    beyond = points_of(node["right" if offset < 0 else "left"])
    others = set(points_of(node)).difference(beyond)
    return not visited.isdisjoint(beyond) and min(map(away.get, others)) < abs(offset) - SLACK
