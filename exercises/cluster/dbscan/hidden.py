import numpy as np

from grader import case, valid

from ...common import blobs, distances


@valid
def neighbours_beyond_doubt(X, eps, min_Pts):
    if not X.size or min_Pts < 2:
        return False
    gaps = distances(X, X)
    exact = not (X % 1).any() and not eps % 1
    clear = exact or np.abs(gaps - eps).min() > 1e-5
    return clear and (gaps == 0).sum() == len(X) and (gaps <= eps).sum(axis=1).max() >= min_Pts


def census(X, eps, min_Pts):
    """The numbers of clusters, of border points, and of border points that two clusters reach."""
    near = distances(X, X) <= eps
    core = near.sum(axis=1) >= min_Pts
    linked = near[core][:, core].astype(float)
    for _ in range(6):
        linked = np.sign(linked @ linked)
    clusters = linked[~np.tril(linked, -1).any(axis=1)]
    reached_by = np.count_nonzero(near[~core][:, core] @ clusters.T, axis=1)
    return len(clusters), np.sum(reached_by > 0), np.sum(reached_by > 1)


def scattered(rng, shared):
    """Border points outnumber core points, so that most orders of visiting meet some too early."""
    while True:
        X = rng.uniform(0, 10, (rng.integers(50, 61), rng.integers(2, 4))).round(2)
        min_Pts = int(rng.integers(4, 7))
        eps = round(float(np.sort(np.sort(distances(X, X))[:, min_Pts - 1])[11]) + 0.01, 2)
        clusters, border, contested = census(X, eps, min_Pts)
        if clusters >= 3 and border >= 14 and (contested > 0) == shared:
            return dict(X=X, eps=eps, min_Pts=min_Pts)


@case(repeat=2, zh="稠密的簇和噪声")
def dense_groups_and_noise(rng):
    while True:
        X, _ = blobs(rng, [*rng.integers(9, 13, rng.integers(2, 5)), 1, 2], apart=10)
        if census(X, 2.0, 4)[1] == 0:
            return dict(X=X, eps=2.0, min_Pts=4)


@case(repeat=2, zh="环套着环")
def a_ring_within_a_ring(rng):
    inner, outer = (
        np.exp(2j * np.pi * np.arange(n) / n) * n for n in rng.integers([13, 30], [17, 36])
    )
    points = rng.permutation([*inner, *outer, 0])
    X = np.column_stack([points.real, points.imag]) + rng.uniform(-0.4, 0.4, (len(points), 2))
    return dict(X=X.round(2), eps=8.0, min_Pts=3)


@case(repeat=4, weight=0.75, zh="大量边界点")
def many_border_points(rng):
    return scattered(rng, shared=False)


@case(edge=True, repeat=2, zh="两个簇之间的边界点")
def a_border_point_between_clusters(rng):
    return scattered(rng, shared=True)


@case(edge=True, zh="距离恰好等于 eps")
def exactly_eps_apart(rng):
    eps = float(rng.integers(1, 4))
    return dict(X=rng.permutation(np.mgrid[:9, :9].reshape(2, -1).T)[:30] * eps, eps=eps, min_Pts=2)
