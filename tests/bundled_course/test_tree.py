from itertools import product

import numpy as np
import pytest
from references import reference
from scipy.stats import entropy
from sklearn.datasets import load_breast_cancer
from sklearn.metrics import mutual_info_score
from sklearn.tree import DecisionTreeClassifier
from support import ROOT

from grader.course.cases import hidden_cases
from grader.course.course import Course

# The watermelons of Zhou Zhihua's Machine Learning: colour, root, sound, texture, navel and
# touch. The first eight are good.
MELONS = """000000 101000 100000 001000 200000 010011 110111 110010 111110
    022021 222220 200221 010100 211100 110011 200220 001110"""
FEATURE = np.array([[int(digit) for digit in melon] for melon in MELONS.split()])
LABEL = np.repeat([1, 0], [8, 9])


def categories(rows=90):
    rng = np.random.default_rng(0)
    return rng.choice([1, 4, 6], (rows, 3)), rng.choice([2, 5, 9], rows)


def cases(level):
    return [case.args for case in hidden_cases(Course(ROOT).exercises[f"tree/{level}"])]


def test_entropy_of_the_melons():
    rows = np.column_stack([FEATURE, LABEL]).tolist()
    assert reference("tree/jisuanEnt")(rows) == pytest.approx(0.997503, abs=1e-6)


def test_gains_of_the_melons():
    gains = [reference("tree/calcInfoGain")(FEATURE, LABEL, j) for j in range(6)]
    assert gains == pytest.approx([0.109, 0.143, 0.141, 0.381, 0.289, 0.006], abs=1e-3)


@pytest.mark.parametrize("index", range(3))
def test_gain_and_ratio_agree_with_mutual_information(index):
    x, y = categories()
    nats = mutual_info_score(x[:, index], y)
    ratio = nats / entropy(np.bincount(x[:, index]))
    assert reference("tree/calcInfoGain")(x, y, index) == pytest.approx(nats / np.log(2))
    assert reference("tree/calcInfoGainRatio")(x, y, index) == pytest.approx(ratio)


def test_gini_agrees_with_scikit_learn():
    x, y = categories()
    tree = DecisionTreeClassifier().fit(x[:, :1], y).tree_
    leaves = tree.children_left < 0
    expected = np.average(tree.impurity[leaves], weights=tree.n_node_samples[leaves])
    assert reference("tree/calcGini")(x, y, 0) == pytest.approx(expected)


def test_id3_agrees_with_scikit_learn_on_binary_features():
    rng = np.random.default_rng(0)
    x = rng.integers(0, 2, (200, 8))
    y = np.where(x[:, 3], x[:, 0] & x[:, 5], 2 * (x[:, 1] | x[:, 6]))
    queries = np.array(list(product([0, 1], repeat=8)))
    model = reference("tree/id3", "DecisionTree")()
    model.fit(x, y)
    expected = DecisionTreeClassifier(criterion="entropy", random_state=0).fit(x, y)
    assert model.predict(queries).tolist() == expected.predict(queries).tolist()


def test_pre_pruning_keeps_only_the_melons_navel():
    # The book's split of the data. The navel comes first, to win its tie with the colour.
    x = FEATURE[:, [4, 0, 1, 2, 3, 5]]
    held = np.isin(np.arange(1, 18), [4, 5, 8, 9, 11, 12, 13])
    # Swapped, so that a tied majority is "good", as it is there.
    y = 1 - LABEL
    tree = reference("tree/pre_pruning")(x[~held], y[~held], x[held], y[held])
    assert tree == dict(feature=0, label=0, branches={0: 0, 1: 0, 2: 1})


def prunings(node):
    if not isinstance(node, dict):
        return [node]
    choices = product(*map(prunings, node["branches"].values()))
    kept = [node | dict(branches=dict(zip(node["branches"], c, strict=True))) for c in choices]
    return [node["label"], *kept]


def right(node, x, y):
    if not isinstance(node, dict):
        return np.sum(y == node)
    column = x[:, node["feature"]]
    return sum(
        right(node["branches"].get(v, node["label"]), x[column == v], y[column == v])
        for v in set(column)
    )


def test_post_pruning_is_as_accurate_as_the_best_of_all_prunings():
    args = cases("post_pruning")[4]
    tree, x, y = args["tree"], args["val_feature"], args["val_label"]
    best = max(right(each, x, y) for each in prunings(tree))
    assert right(reference("tree/post_pruning")(tree, x, y), x, y) == best > right(tree, x, y)


def test_sklearn_tree_cases_are_not_in_the_bundle_and_suit_any_seed():
    bundle = load_breast_cancer().data.round(4)
    for args in cases("sklearn_tree"):
        test, train = args["test_feature"], args["train_feature"]
        columns = [j for x in train.T for j in range(30) if np.isin(x, bundle[:, j]).all()]
        assert len(columns) == train.shape[1]
        if len(columns) > 1:  # a single value may be some tumour's by chance
            assert np.abs(test[:, None] - bundle[:, columns]).max(axis=2).min() > 1e-4
        expected = reference("tree/sklearn_tree")(**args).tolist()
        limits = {name: args[name] for name in ("max_depth", "min_samples_leaf")}
        for seed in range(5):
            model = DecisionTreeClassifier(criterion="entropy", random_state=seed, **limits)
            model.fit(args["train_feature"], args["train_label"])
            assert model.predict(test).tolist() == expected


def test_cart_agrees_with_scikit_learn():
    for args in cases("cart"):
        model = reference("tree/cart", "CART")(args["max_depth"])
        expected = DecisionTreeClassifier(max_depth=args["max_depth"], random_state=0)
        for each in (model, expected):
            each.fit(args["feature"], args["label"])
        test = args["test_feature"]
        assert model.predict(test).tolist() == expected.predict(test).tolist()


def test_pruned_classifier_cuts_the_mislabelled_sample_of_its_page():
    model = reference("tree/pruned_classifier", "DecisionTree")()
    x = np.array([[5, 5], [6, 5], [6, 5], [5, 6], [5, 6], [6, 6]])
    y = np.array([0, 0, 0, 1, 1, 2])
    assert model.createTree(x, y) == {1: {5: 0, 6: {0: {5: 1, 6: 2}}}}
    model.fit(x, y, np.array([[5, 6], [6, 6], [5, 5]]), np.array([1, 1, 0]))
    assert model.tree == {1: {5: 0, 6: 1}}
    assert model.predict(x).tolist() == [0, 0, 0, 1, 1, 1]


def test_pruned_classifier_helpers_agree_with_independent_figures():
    model = reference("tree/pruned_classifier", "DecisionTree")()
    x, y = categories()
    assert model.calcInfoGain(x, y, 1) == pytest.approx(mutual_info_score(x[:, 1], y) / np.log(2))
    assert model.getBestFeature(FEATURE, LABEL) == 3
    tree = model.createTree(FEATURE, LABEL)
    assert model.calc_acc_val(tree, FEATURE, LABEL) == 1
    # An unseen value gets the root's majority, which 9 of the 17 melons have.
    assert model.calc_acc_val(tree, FEATURE + 5, LABEL) == pytest.approx(9 / 17)
