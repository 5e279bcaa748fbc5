import numpy as np
import pytest
from references import reference
from sklearn.decomposition import PCA

SIX_POINTS = np.array([[-1.0, -1], [-2, -1], [-3, -2], [1, 1], [2, 1], [3, 2]])


def correlated(rows=50, columns=6):
    rng = np.random.default_rng(0)
    return rng.normal(size=(rows, columns)) @ rng.normal(size=(columns, columns)) + 7


def assert_same_but_for_signs(got, expected):
    np.testing.assert_allclose(got * np.sign(got[0] * expected[0]), expected, atol=1e-6)


@pytest.mark.parametrize("shape", [(50, 6), (2, 3), (9, 1)])
def test_covariance_agrees_with_numpy(shape):
    data = correlated(*shape)
    expected = np.atleast_2d(np.cov(data, rowvar=False))
    np.testing.assert_allclose(reference("pca/covariance")(data), expected, strict=True)


@pytest.mark.parametrize("k", [1, 3, 6])
def test_pca_agrees_with_scikit_learn(k):
    data = correlated()
    assert_same_but_for_signs(reference("pca/pca")(data, k), PCA(k).fit_transform(data))


def test_pca_gives_the_worked_figures():
    half = np.array([[1.383406], [2.221898], [3.605304]])
    assert_same_but_for_signs(reference("pca/pca")(SIX_POINTS, 1), np.vstack([half, -half]))


@pytest.mark.parametrize("shape", [(50, 6), (8, 12)])
@pytest.mark.parametrize("share", [0.1, 0.7, 0.95, 0.9999])
def test_choose_k_agrees_with_scikit_learn(shape, share):
    data = correlated(*shape)
    assert reference("pca/choose_k")(data, share) == PCA(share).fit(data).n_components_


def test_sklearn_pca_agrees_with_the_singular_value_decomposition():
    train, test = np.split(correlated(), [40])
    _, spreads, axes = np.linalg.svd(train - train.mean(axis=0))
    *reduced, ratios = reference("pca/sklearn_pca")(train, test, 3)
    assert_same_but_for_signs(np.vstack(reduced), (correlated() - train.mean(axis=0)) @ axes[:3].T)
    np.testing.assert_allclose(ratios, spreads[:3] ** 2 / (spreads**2).sum())


def test_sklearn_pca_gives_the_worked_share():
    ratios = reference("pca/sklearn_pca")(SIX_POINTS, SIX_POINTS, 0.95)[2]
    assert ratios == pytest.approx([0.992443], abs=1e-6)
