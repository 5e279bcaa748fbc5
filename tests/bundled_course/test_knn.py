import numpy as np
import pytest
from references import reference
from scipy.spatial import KDTree
from scipy.spatial.distance import minkowski
from sklearn.model_selection import PredefinedSplit, cross_val_score
from sklearn.neighbors import KNeighborsClassifier, NearestNeighbors


def labelled_points(rows=80):
    rng = np.random.default_rng(0)
    return rng.normal(size=(rows, 3)), rng.choice([2, 5, 9], rows)


def test_topK_agrees_with_scikit_learn():
    x, y = labelled_points()
    nearest = NearestNeighbors(n_neighbors=6).fit(x).kneighbors(return_distance=False)
    topK = reference("knn/topK")
    assert [topK(i, 6, x, y) for i in range(len(x))] == y[nearest].tolist()


def test_knn_clf_agrees_with_scikit_learn():
    x, y = labelled_points(200)
    expected = KNeighborsClassifier(5, weights="distance").fit(x[:100], y[:100]).predict(x[100:])
    assert reference("knn/knn_clf")(5, x[:100], y[:100], x[100:]).tolist() == expected.tolist()


@pytest.mark.parametrize("p", [1, 1.5, 2, 3, 20])
def test_distance_agrees_with_scipy(p):
    (x, y), _ = labelled_points(2)
    assert reference("knn/distance")(x, y, p) == pytest.approx(minkowski(x, y, p))


@pytest.mark.parametrize("k", [1, 4, 7, 100])
def test_kNNClassifier_agrees_with_scikit_learn(k):
    x, y = labelled_points(200)
    model = reference("knn/kNNClassifier")(k)
    model.fit(x[:100], y[:100])
    expected = KNeighborsClassifier(k).fit(x[:100], y[:100]).predict(x[100:])
    assert model.predict(x[100:]).tolist() == expected.tolist()


def test_choose_k_agrees_with_scikit_learn():
    x, y = labelled_points()
    y, folds, candidates = y % 2, np.repeat([2, 0, 1], [15, 25, 40]), [7, 1, 3]
    expected = [
        cross_val_score(KNeighborsClassifier(k), x, y, cv=PredefinedSplit(folds)).mean()
        for k in candidates
    ]
    best_k, scores = reference("knn/choose_k")(x, y, folds, candidates)
    assert scores == pytest.approx(expected)
    assert best_k == candidates[np.argmax(expected)]


def test_kd_tree_agrees_with_scipy_and_visits_few_nodes():
    x, _ = labelled_points(1050)
    points, queries = x[:1000], x[1000:]
    tree = reference("knn/kd_tree", "build_tree")(points)
    nearest = reference("knn/kd_tree", "nearest")
    found, visited = zip(*(nearest(tree, query) for query in queries), strict=True)
    assert list(found) == points[KDTree(points).query(queries)[1]].tolist()
    assert np.mean([len(each) for each in visited]) < 60


def test_classification_agrees_with_the_classifier_written_from_scratch():
    x, y = labelled_points(200)
    model = reference("knn/kNNClassifier")(5)
    model.fit(x[:100], y[:100])
    predicted = reference("knn/classification")(x[:100], y[:100], x[100:])
    assert predicted.tolist() == model.predict(x[100:]).tolist()
