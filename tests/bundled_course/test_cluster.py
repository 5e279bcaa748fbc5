import runpy

import numpy as np
import pytest
from references import reference
from scipy.cluster.hierarchy import fclusterdata
from scipy.spatial.distance import cdist, minkowski, pdist
from sklearn import metrics
from sklearn.cluster import DBSCAN
from support import ROOT

from grader import Wrong

POINTS = np.random.default_rng(0).normal(size=(40, 3))
CLASSES, CLUSTERS = np.random.default_rng(1).integers(0, 4, (2, 40))


def check_of(level, name):
    return runpy.run_path(str(ROOT / "exercises/cluster" / level / "check.py"))[name]


@pytest.mark.parametrize("p", [1, 2])
def test_distance_matches_scipy(p):
    x, y = POINTS[:2]
    assert reference("cluster/centroid", "distance")(x, y, p) == pytest.approx(minkowski(x, y, p))


def test_centroid_and_its_distances():
    centre = reference("cluster/centroid", "cal_Cmass")(POINTS)
    assert (POINTS - centre).sum(axis=0) == pytest.approx(np.zeros(3))
    got = reference("cluster/centroid", "sorted_list")(POINTS, centre)
    assert got == pytest.approx(np.sort(cdist([centre], POINTS)[0]))


@pytest.mark.parametrize(("name", "pick"), [("min", np.min), ("max", np.max), ("avg", np.mean)])
@pytest.mark.parametrize("cut", [1, 15])
def test_cluster_distances_match_scipy(name, pick, cut):
    a, b = POINTS[:cut], POINTS[cut:]
    got = reference("cluster/distances", f"calc_{name}_dist")(a, b)
    assert got == pytest.approx(pick(cdist(a, b)))


@pytest.mark.parametrize("k", [2, 5, 20])
def test_agnes_matches_scipys_complete_linkage(k):
    label = fclusterdata(POINTS, k, "maxclust", method="complete")
    got = reference("cluster/agnes", "AGNES")(POINTS, k)
    expected = [POINTS[label == j] for j in set(label)]
    assert sorted(sorted(c.tolist()) for c in got) == sorted(sorted(c.tolist()) for c in expected)


@pytest.mark.parametrize(
    "got",
    [
        [[[1], [3]], [[6]]],
        [[[1], [3]], [[3], [6], [10]]],
        [[[1], [3]], [[6], [11]]],
        [[[1], [3], [6], [10]], np.empty((0, 1))],
    ],
    ids=["missing", "twice", "invented", "empty"],
)
def test_agnes_check_wants_each_sample_once(got):
    feature = np.array([[1.0], [3.0], [6.0], [10.0]])
    with pytest.raises(Wrong):
        check_of("agnes", "same_clusters")(got, [feature[:2], feature[2:]], feature, 2)


@pytest.mark.parametrize(("eps", "min_pts"), [(0.6, 2), (0.8, 4), (1.0, 6)])
def test_dbscan_matches_scikit_learn(eps, min_pts):
    expected = DBSCAN(eps=eps, min_samples=min_pts).fit_predict(POINTS)
    assert reference("cluster/dbscan")(POINTS, eps, min_pts) == expected.tolist()


@pytest.mark.parametrize(
    ("got", "right"),
    [
        ([7, 7, 7, 7, 2, 2, 2, -1], True),
        ([0, 0, 0, 1, 1, 1, 1, -1], True),
        ([1, 1, 1, 1, 2, 2, 2, 0], True),
        ([0, 0, 0, 0, 1, 1, 1, 0], False),
        ([0, 0, 0, 0, 1, 1, 1, 2], False),
        ([0, 0, 0, 0, 0, 0, 0, -1], False),
        ([0, 0, 0, -1, 1, 1, 1, -1], False),
        ([0, 0, 0, 2, 1, 1, 1, -1], False),
        ([1, 0, 0, 0, 1, 1, 1, -1], False),
        ([-1, -1, -1, 0, 0, 0, 0, -1], False),
    ],
)
def test_dbscan_check_frees_only_the_numbering_and_the_shared_border_point(got, right):
    x = np.array([[0.0], [1], [2], [5], [8], [9], [10], [20]])
    arguments = got, [0, 0, 0, 0, 1, 1, 1, -1], x, 3.5, 4
    follows_the_rules = check_of("dbscan", "follows_the_rules")
    if right:
        follows_the_rules(*arguments)
    else:
        with pytest.raises(Wrong):
            follows_the_rules(*arguments)


def test_external_indices_match_scikit_learn():
    (_, b), (c, a) = metrics.pair_confusion_matrix(CLASSES, CLUSTERS)
    for name, expected in dict(
        calc_JC=a / (a + b + c),
        calc_FM=metrics.fowlkes_mallows_score(CLASSES, CLUSTERS),
        calc_Rand=metrics.rand_score(CLASSES, CLUSTERS),
    ).items():
        assert reference("cluster/external", name)(CLASSES, CLUSTERS) == pytest.approx(expected)


@pytest.mark.parametrize("pred", [CLUSTERS, CLUSTERS + 1, np.r_[4, CLUSTERS[1:]]])
def test_internal_indices_match_scikit_learn_and_scipy(pred):
    dbi, dunn = (reference("cluster/internal", f)(POINTS, pred) for f in ("calc_DBI", "calc_DI"))
    assert dbi == pytest.approx(metrics.davies_bouldin_score(POINTS, pred))
    gaps, across = pdist(POINTS), pdist(pred[:, None]) > 0
    assert dunn == pytest.approx(gaps[across].min() / gaps[~across].max())


def test_library_indices_match_the_pages_figures():
    performance = reference("cluster/sklearn_indices", "cluster_performance")
    assert performance([0, 0, 0, 1, 1], [1, 1, 0, 0, 2]) == pytest.approx((8**-0.5, 0.2 / 2.2))
