import numpy as np
from references import reference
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
