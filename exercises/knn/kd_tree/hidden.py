from grader import Inputs, Wrong, case, valid

from ..shared import are_tables
from .check import checked_points, points_of, tree_or_searches  # noqa: F401

SEARCHES = "[nearest(tree, query) for query in queries]"


@valid
def well_formed(points=None, tree=None, queries=None):
    if queries is None:
        return are_tables(points)
    try:
        held = checked_points(tree, queries.shape[1]) if are_tables(queries) else []
    except Wrong:
        return False
    return 1 <= len(held) == len(set(held)) and held == points_of(tree)


def cloud(rng, rows, columns, spread=9.0):
    return rng.uniform(-spread, spread, (rows, columns)).round(3)


def grown(rng, rows, axis=0):
    """A tree that takes either of two middle points, at random."""
    if not rows:
        return None
    rows = sorted(rows, key=lambda row: row[axis])
    middle = (len(rows) - int(rng.integers(2))) // 2
    below = (axis + 1) % len(rows[0])
    left, right = grown(rng, rows[:middle], below), grown(rng, rows[middle + 1 :], below)
    return dict(point=rows[middle], axis=axis, left=left, right=right)


def searches(rng, points, queries):
    return Inputs(dict(tree=grown(rng, points.tolist()), queries=queries), call=SEARCHES)


@case(weight=2, zh="建树：平面上的点")
def building_in_the_plane(rng):
    return dict(points=cloud(rng, int(rng.integers(20, 30)), 2))


@case(weight=2, zh="建树：多个特征")
def building_with_more_features(rng):
    return dict(points=cloud(rng, 70, int(rng.integers(3, 5))))


@case(weight=2, zh="建树：坐标和点有重复")
def building_with_repeats(rng):
    return dict(points=rng.integers(0, 4, (25, 2)).astype(float))


@case(zh="建树：只有一个特征")
def building_on_a_line(rng):
    return dict(points=cloud(rng, 10, 1))


@case(weight=0.25, zh="建树：只有一个点")
def building_from_one_point(rng):
    return dict(points=cloud(rng, 1, 3))


@case(weight=2, zh="搜索：平面上的点")
def searching_in_the_plane(rng):
    return searches(rng, cloud(rng, 100, 2, spread=50), cloud(rng, 10, 2, spread=50))


@case(weight=2, zh="搜索：多个特征")
def searching_with_more_features(rng):
    columns = int(rng.integers(3, 5))
    return searches(rng, cloud(rng, 40, columns), cloud(rng, 12, columns))


@case(weight=2, zh="搜索：距离都很小")
def searching_over_small_distances(rng):
    return searches(rng, cloud(rng, 30, 2, spread=0.5), cloud(rng, 15, 2, spread=0.5))


@case(zh="搜索：距离都很大")
def searching_over_large_distances(rng):
    """A number such as 9999 does not stand in for infinity."""
    return searches(rng, cloud(rng, 15, 3, spread=30000), cloud(rng, 10, 3, spread=30000))


@case(zh="搜索：重合的点与并列")
def searching_with_exact_hits_and_ties(rng):
    grid = rng.permutation([[a, b] for a in range(6) for b in range(6)]).astype(float)
    return searches(rng, grid[:22], grid[16:28])


@case(zh="搜索：查询点在外围")
def searching_from_outside(rng):
    outside = rng.choice([-11, 11], (8, 2)) + cloud(rng, 8, 2, spread=1.5)
    return searches(rng, cloud(rng, 30, 2), outside.round(3))


@case(weight=0.5, zh="搜索：只有一个特征")
def searching_on_a_line(rng):
    return searches(rng, cloud(rng, 12, 1), cloud(rng, 6, 1))


@case(weight=0.25, zh="搜索：只有一个点")
def searching_one_point(rng):
    return searches(rng, cloud(rng, 1, 2), cloud(rng, 2, 2))
