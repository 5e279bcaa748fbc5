import numpy as np
import pytest
from references import reference
from sklearn.linear_model import LogisticRegression, Perceptron
from sklearn.multiclass import OneVsOneClassifier


def test_the_perceptron_gives_the_worked_figures():
    model = reference("linear/perceptron", "Perceptron")(1.0, 200)
    model.fit(np.array([[0.5], [2.5]]), np.array([1, -1]))
    assert (model.w.item(), model.b.item()) == (-1, 1)


@pytest.mark.parametrize("passes", [1, 7])
def test_the_perceptron_makes_scikit_learns_corrections(passes):
    rng = np.random.default_rng(0)
    data, label = rng.normal(size=(30, 3)), rng.choice([-1, 1], 30)
    theirs = Perceptron(eta0=0.3, max_iter=passes, tol=None, shuffle=False)
    theirs.fit(data, label, coef_init=np.ones((1, 3)), intercept_init=np.ones(1))
    ours = reference("linear/perceptron", "Perceptron")(0.3, passes)
    ours.fit(data, label)
    assert [*ours.w, *ours.b] == pytest.approx([*theirs.coef_[0], *theirs.intercept_])
    assert ours.predict(data).tolist() == theirs.predict(data).tolist()


def test_one_vs_one_agrees_with_scikit_learn():
    rng = np.random.default_rng(0)
    group = np.arange(60) % 4
    data = np.array([[4, 0], [0, 4], [-4, 0], [0, -4]])[group] + rng.uniform(-1, 1, (60, 2))
    label = np.array([9, 2, 7, 5])[group]
    theirs = OneVsOneClassifier(LogisticRegression()).fit(data[:40], label[:40])
    ours = reference("linear/one_vs_one", "OvO")()
    ours.fit(data[:40], label[:40])
    assert len(ours.models) == len(theirs.estimators_)
    assert ours.predict(data[40:]).tolist() == theirs.predict(data[40:]).tolist()


def test_the_supplied_learner_reaches_scikit_learns_probabilities():
    rng = np.random.default_rng(0)
    data, label = rng.normal(size=(40, 2)), rng.choice([3, 8], 40)
    ours = reference("linear/one_vs_one", "tiny_logistic_regression")().fit(data, label, 1.0)
    theirs = LogisticRegression(C=1e9, tol=1e-8).fit(data, label)
    assert ours.predict_proba(data) == pytest.approx(theirs.predict_proba(data)[:, 1], abs=1e-4)
