import numpy as np
import pytest
from references import reference
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.manifold import Isomap

DATA = np.random.default_rng(0).normal(size=(30, 4)) * [5, 3, 2, 1] + 7


def assert_same_but_for_signs(got, expected):
    np.testing.assert_allclose(got * np.sign(got[0] * expected[0]), expected, atol=1e-6)


def test_lda_finds_scikit_learns_direction():
    y = (np.arange(30) < 9).astype(int)
    theirs = DATA @ LinearDiscriminantAnalysis().fit(DATA, y).coef_.T
    factors = reference("reduce/lda")(DATA, y) / theirs
    np.testing.assert_allclose(factors, factors[0, 0])


def test_lda_gives_the_worked_figures():
    X = np.array([[4.0, 1], [5, 3], [6, 2], [1, 1], [2, 3], [3, 2]])
    projected = reference("reduce/lda")(X, np.repeat([0, 1], 3))
    assert projected.ravel() == pytest.approx([3.5, 3.5, 5, 0.5, 0.5, 2])


@pytest.mark.parametrize("d", [1, 4])
def test_mds_gives_the_principal_components(d):
    assert_same_but_for_signs(reference("reduce/mds")(DATA, d), PCA(d).fit_transform(DATA))


@pytest.mark.parametrize(("d", "k"), [(1, 4), (3, 6)])
def test_isomap_agrees_with_scikit_learn(d, k):
    theirs = Isomap(n_neighbors=k, n_components=d).fit_transform(DATA)
    assert_same_but_for_signs(reference("reduce/isomap")(DATA, d, k), theirs)
