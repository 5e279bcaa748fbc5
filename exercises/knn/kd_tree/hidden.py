import numpy as np

from grader import Inputs, Wrong, case, valid

from ..shared import are_tables
from .check import checked_points, points_of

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
    """No two coordinates are equal."""
    return ((rng.choice(2000, (rows, columns), replace=False) / 1000 - 1) * spread).round(4)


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


@case(zh="建树：只有一个特征")
def building_on_a_line(rng):
    return dict(points=cloud(rng, 10, 1))


@case(weight=2, zh="搜索：平面上的点")
def searching_in_the_plane(rng):
    """Some of the queries lie outside all the points."""
    return searches(rng, cloud(rng, 100, 2, spread=50), cloud(rng, 16, 2, spread=65))


@case(weight=2, zh="搜索：多个特征")
def searching_with_more_features(rng):
    columns = int(rng.integers(3, 5))
    return searches(rng, cloud(rng, 40, columns), cloud(rng, 12, columns))


@case(weight=2, zh="搜索：距离都很小")
def searching_over_small_distances(rng):
    return searches(rng, cloud(rng, 30, 2, spread=0.5), cloud(rng, 15, 2, spread=0.5))


@case(weight=0.25, zh="搜索：只有一个点")
def searching_one_point(rng):
    return searches(rng, cloud(rng, 1, 1), cloud(rng, 2, 1))


@case(edge=True, zh="建树：坐标和点有重复")
def building_with_repeats(rng):
    return dict(points=rng.integers(0, 4, (25, 2)).astype(float))


@case(edge=True, zh="搜索：距离都很大")
def searching_over_large_distances(rng):
    """A number such as 9999 does not stand in for infinity."""
    return searches(rng, cloud(rng, 15, 3, spread=30000), cloud(rng, 10, 3, spread=30000))


@case(edge=True, zh="搜索：重合的点与并列")
def searching_with_exact_hits_and_ties(rng):
    grid = rng.permutation(np.mgrid[:6.0, :6.0].reshape(2, -1).T)
    return searches(rng, grid[:22], grid[16:28])
