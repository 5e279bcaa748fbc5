import itertools
import runpy
from collections import Counter
from unittest import mock

import matplotlib.pyplot as plt
import numpy as np
import pytest
from references import reference
from scipy.cluster.hierarchy import fclusterdata
from scipy.cluster.vq import kmeans2
from scipy.spatial.distance import cdist, euclidean
from scipy.stats import chisquare, rv_discrete
from sklearn.cluster import KMeans
from sklearn.datasets import make_blobs
from sklearn.metrics import adjusted_rand_score
from support import ROOT

from grader.submission.files import Submission

EIGHT = np.array([[3, 4], [4, 4], [3, 3], [4, 3], [0, 2], [1, 2], [0, 1], [1, 1]], dtype=float)


@pytest.fixture(autouse=True)
def seeded():
    """The references draw from NumPy's global generator."""
    state = np.random.get_state()
    np.random.seed(0)
    yield
    np.random.set_state(state)


def points(rows, columns=3):
    return np.random.default_rng(0).normal(size=(rows, columns))


@pytest.mark.parametrize("shape", [(9, 3), (1, 3), (9, 1)])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_loadDataSet_reads_what_numpy_wrote(tmp_path, shape, newline):
    table, path = points(*shape), tmp_path / "table.txt"
    np.savetxt(path, table, delimiter="\t", newline=newline)
    assert reference("kmeans/loadDataSet")(path) == table.tolist()


def test_distEclud_agrees_with_scipy():
    distEclud = reference("kmeans/distEclud")
    for a, b in itertools.combinations(points(6), 2):
        assert distEclud(a, b) == pytest.approx(euclidean(a, b))


def test_randCent_draws_every_set_of_rows_equally_often():
    randCent, data = reference("kmeans/randCent"), points(6)
    counts = Counter(frozenset(map(tuple, randCent(data, 3))) for _ in range(4000))
    assert set(counts) == set(map(frozenset, itertools.combinations(map(tuple, data), 3)))
    assert chisquare(list(counts.values())).pvalue > 1e-3


@pytest.mark.parametrize(("rows", "k"), [(4, 2), (7, 3), (6, 5), (5, 5)])
def test_randCents_chance_of_neighbours_agrees_with_counting(rows, k):
    check = runpy.run_path(str(ROOT / "exercises/kmeans/randCent/check.py"))
    pairs = [(np.diff(draw) == 1).sum() for draw in itertools.combinations(range(rows), k)]
    totals = np.add.outer(pairs, pairs)
    for count in np.unique(totals):
        tail = min((totals <= count).mean(), (totals >= count).mean())
        assert check["chance_of_neighbours"](count, 2, rows, k) == pytest.approx(tail)


@pytest.mark.parametrize("maxIter", [1, 2, 3, 100])
def test_kMeans_agrees_with_scikit_learn(maxIter):
    data = points(80)
    centroids, assignment, start = reference("kmeans/kMeans")(data, 4, maxIter)
    model = KMeans(4, init=start, n_init=1, max_iter=maxIter, tol=0).fit(data)
    assert centroids == pytest.approx(model.cluster_centers_)
    if model.n_iter_ < maxIter:
        assert assignment[:, 0].tolist() == model.labels_.tolist()
        assert assignment[:, 1] == pytest.approx(model.transform(data).min(axis=1))


@pytest.mark.filterwarnings("ignore:One of the clusters is empty")
def test_kMeans_keeps_an_empty_clusters_centre_as_scipy_does():
    kMeans = reference("kmeans/kMeans")
    data = np.array([[1.0], [2.03], [14.11], [15.27], [16.43], [27.0]])
    emptied = 0
    for _ in range(100):
        centroids, assignment, start = kMeans(data, 3)
        centres, labels = kmeans2(data, start, iter=20, minit="matrix")
        assert centroids == pytest.approx(centres)
        assert assignment[:, 0].tolist() == labels.tolist()
        emptied += len(set(labels)) < 3
    assert emptied


def test_kmeans_pp_gives_the_worked_figures():
    chances = reference("kmeans/kmeans_pp", "next_centre_probabilities")(EIGHT, EIGHT[[5]])
    assert chances == pytest.approx([0.2, 0.325, 0.125, 0.25, 0.025, 0, 0.05, 0.025])
    assert chances.cumsum()[[0, 1, 3]] == pytest.approx([0.2, 0.525, 0.9])


def test_kmeans_pp_agrees_with_scipys_quantiles():
    data, spins, rows = points(30), np.random.random(7), [4]
    for r in spins:
        weights = cdist(data, data[rows], "sqeuclidean").min(axis=1)
        rows.append(int(rv_discrete(values=(range(30), weights / weights.sum())).ppf(r)))
    assert reference("kmeans/kmeans_pp")(data, 4, spins).tolist() == data[rows].tolist()


def test_kmeans_cluster_agrees_with_hierarchical_clustering():
    data, _ = make_blobs(90, centers=[[0, 0], [60, 0], [0, 80]], random_state=0)
    expected = fclusterdata(data, 3, criterion="maxclust")
    assert adjusted_rand_score(expected, reference("kmeans/kmeans_cluster")(data)) == 1


def test_plot_clusters_draws_what_scikit_learn_found():
    data = points(30, 2)
    model = KMeans(3, random_state=0).fit(data)
    assignment = np.c_[model.labels_, model.transform(data).min(axis=1)]
    with mock.patch.object(plt, "show"):
        axes = plt.figure().add_subplot()
        reference("kmeans/plot_clusters")(data, model.cluster_centers_, assignment)
    plt.close(axes.figure)
    *clusters, centres = (each.get_offsets().tolist() for each in axes.collections)
    assert clusters == [data[model.labels_ == j].tolist() for j in range(3)]
    assert centres == model.cluster_centers_.tolist()
    assert axes.get_title() == "kmeans with k=3"


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("members[:, 1])", "members[:, 1], color='b')", "different clusters, but have the same"),
        ("scatter(members", "plot(members", "no point for sample 0, at (1, 1)"),
        ("plt.show()", "plt.plot(0, 0, 'o')", "(0, 0) is neither a sample nor a centre"),
        ("plt.show()", "plt.twinx().plot([0, 1])", "has 2 subplots"),
        ("k = len(centroids)", "return", "no figure was drawn"),
    ],
)
def test_plot_clusters_says_what_the_figure_lacks(bundled, old, new, words):
    text = (ROOT / "solutions/kmeans/plot_clusters/reference.py").read_text().replace(old, new)
    level = bundled.course.one("kmeans/plot_clusters")
    assert words in bundled.grade(level, Submission("a.py", text.encode())).cases[0].message.en
