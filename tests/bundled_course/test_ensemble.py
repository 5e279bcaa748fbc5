import numpy as np
import pytest
from references import reference
from scipy.stats import mode

TEN_POINTS = 1.3 * np.arange(10)[:, None]
TEN_LABELS = np.array([1, 1, -1, -1, -1, 1, 1, 1, 1, -1])


def fitted(model, feature, label):
    np.random.seed(0)
    model.fit(feature, label)
    return model


@pytest.mark.parametrize(
    ("level", "name"),
    [("bagging", "BaggingClassifier"), ("random_forest", "RandomForestClassifier")],
)
def test_a_tree_sees_the_share_of_rows_that_theory_gives(level, name):
    feature = np.random.default_rng(0).normal(size=(20, 8))
    model = fitted(reference(f"ensemble/{level}", name)(50), feature, np.arange(20))
    seen = np.mean([len(tree.classes_) for tree in model.models]) / 20
    assert seen == pytest.approx(1 - (1 - 1 / 20) ** 20, abs=0.04)


def test_bagging_votes_as_scipy_does():
    rng = np.random.default_rng(0)
    feature, queries = rng.normal(size=(2, 40, 3))
    model = reference("ensemble/bagging", "BaggingClassifier")()
    fitted(model, feature, rng.choice([2, 5, 9], 40))
    votes = [tree.predict(queries) for tree in model.models]
    assert model.predict(queries).tolist() == mode(votes).mode.tolist()


def test_random_forest_gives_each_tree_its_own_three_of_eight_columns():
    rng = np.random.default_rng(0)
    label = rng.integers(2, size=80)
    feature = (label[:, None] ^ np.arange(8) % 2) * 3 + rng.random((80, 8))
    model = reference("ensemble/random_forest", "RandomForestClassifier")()
    fitted(model, feature[:40], label[:40])
    assert {len(set(columns)) for columns in model.col_indexs} == {3}
    assert model.predict(feature[40:]).tolist() == label[40:].tolist()


def test_adaboost_gives_the_worked_figures():
    model = fitted(reference("ensemble/adaboost", "AdaBoost")(3), TEN_POINTS, TEN_LABELS)
    assert model.alpha == pytest.approx([0.4236, 0.6496, 0.7520], abs=5e-5)
    assert [model.predict(point) for point in TEN_POINTS] == TEN_LABELS.tolist()


def test_sklearn_adaboost_agrees_with_the_level_before():
    ours = fitted(reference("ensemble/adaboost", "AdaBoost")(), TEN_POINTS, TEN_LABELS)
    classify = reference("ensemble/sklearn_adaboost", "ada_classifier")
    got = classify(TEN_POINTS, TEN_LABELS, TEN_POINTS)
    assert got.tolist() == [ours.predict(point) for point in TEN_POINTS]
