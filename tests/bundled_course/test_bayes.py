import subprocess
import sys

import numpy as np
import pytest
from references import reference
from scipy.stats import norm
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.naive_bayes import CategoricalNB, GaussianNB
from support import ROOT


def fitted(model, feature, label):
    model.fit(feature, label)
    return model


def categorical(rows=200):
    rng = np.random.default_rng(0)
    return rng.integers(0, [2, 3, 4, 5], (rows, 4)), rng.choice(
        [2, 5, 9], rows, p=[0.4, 0.35, 0.25]
    )


def test_posterior_agrees_with_a_head_count():
    # Of 10,000 people, 100 are ill. The test flags 90 of them, and 495 of the others.
    program = [sys.executable, ROOT / "solutions/bayes/posterior/reference.py"]
    printed = subprocess.check_output(program, input="2\n0.01 0.9\n0.99 0.05\n", text=True)
    expected = [585 / 10000, 90 / 585, 495 / 585]
    assert [float(line) for line in printed.splitlines()] == pytest.approx(expected, abs=5e-5)


def test_NaiveBayesClassifier_agrees_with_scikit_learn():
    x, y = categorical()
    ours = fitted(reference("bayes/NaiveBayesClassifier")(), x, y)
    assert ours.predict(x).tolist() == CategoricalNB(alpha=1e-9).fit(x, y).predict(x).tolist()


@pytest.mark.parametrize("alpha", [0.3, 1.0, 4.0])
def test_laplace_agrees_with_scikit_learn(alpha):
    x, y = categorical(40)
    smoothed = np.unique(y, return_counts=True)[1] + alpha
    theirs = CategoricalNB(alpha=alpha, class_prior=smoothed / smoothed.sum()).fit(x, y)
    ours = fitted(reference("bayes/laplace", "LaplaceNaiveBayes")(alpha), x, y)
    np.testing.assert_allclose(ours.predict_proba(x), theirs.predict_proba(x))
    assert ours.predict(x).tolist() == theirs.predict(x).tolist()


def test_laplace_counts_an_unseen_value_as_zero():
    x = np.array([[0, 0], [0, 1], [1, 2], [1, 2], [0, 3], [1, 3]])
    ours = fitted(
        reference("bayes/laplace", "LaplaceNaiveBayes")(), x, np.array([0, 1, 2, 0, 0, 2])
    )
    scores = np.array([4 / 9 * 3 / 5 / 7, 2 / 9 * 2 / 3 / 5, 3 / 9 * 1 / 4 / 6])
    np.testing.assert_allclose(ours.predict_proba(np.array([[0, 4]])), [scores / scores.sum()])


def test_gaussian_agrees_with_scikit_learn():
    rng = np.random.default_rng(0)
    x, y = rng.normal(size=(60, 3)), rng.choice([2, 5, 9], 60)
    theirs = GaussianNB(var_smoothing=0).fit(x, y)
    theirs.var_ *= (theirs.class_count_ / (theirs.class_count_ - 1))[:, None]
    ours = fitted(reference("bayes/gaussian", "GaussianNaiveBayes")(), x, y)
    np.testing.assert_allclose(ours.predict_proba(x), theirs.predict_proba(x))
    assert ours.predict(x).tolist() == theirs.predict(x).tolist()


def test_gaussian_gives_the_worked_figures():
    men = np.array([[6, 180, 12], [5.92, 190, 11], [5.58, 170, 12], [5.92, 165, 10]])
    women = np.array([[5, 100, 6], [5.5, 150, 8], [5.42, 130, 7], [5.75, 150.9, 9]])
    person = np.array([[6.0, 130.0, 8.0]])
    scores = np.array(
        [norm.pdf(person, x.mean(axis=0), x.std(axis=0, ddof=1)).prod() / 2 for x in (men, women)]
    )
    np.testing.assert_allclose(scores, [6.197e-9, 5.32e-4], rtol=1e-3)
    model = reference("bayes/gaussian", "GaussianNaiveBayes")()
    model.fit(np.vstack([men, women]), np.repeat([0, 1], 4))
    np.testing.assert_allclose(model.predict_proba(person), [scores / scores.sum()])


def test_news_predict_agrees_with_the_formulas():
    rng = np.random.default_rng(0)
    words = np.array(["bank", "goal", "orbit", "tax", "the"])
    counts, label = rng.integers(1, 5, (60, 5)) ** 2 - 1, rng.permutation([3, 8] * 15)
    counts[:, -1] += 1  # no text is empty
    rows = counts * (np.log(31 / (1 + (counts[:30] > 0).sum(axis=0))) + 1)
    rows /= np.linalg.norm(rows, axis=1, keepdims=True)
    totals = np.array([rows[:30][label == c].sum(axis=0) + 1 for c in (3, 8)])
    scores = rows[30:] @ np.log(totals / totals.sum(axis=1, keepdims=True)).T
    texts = [" ".join(words.repeat(row)) for row in counts]
    got = reference("bayes/news_predict")(texts[:30], label, texts[30:])
    assert got.tolist() == np.array([3, 8])[scores.argmax(axis=1)].tolist()


def test_news_predict_has_the_right_worked_figures():
    table = TfidfVectorizer().fit_transform(["the goal goal", "the bank"]).toarray()
    np.testing.assert_allclose(table, [[0, 0.942, 0.335], [0.815, 0, 0.580]], atol=5e-4)
