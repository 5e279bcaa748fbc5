import numpy as np

from grader import Wrong, as_array, as_parts, assert_same, check

TOLERANCE = dict(relative=0, absolute=1e-4)
NAMES = ("train_reduced", "test_reduced", "ratios")


@check
def same_but_for_signs(got, expected):
    train, test, ratios = (
        as_array(part, np.shape(wanted), name=name)
        for part, wanted, name in zip(as_parts(got, 3), expected, NAMES, strict=True)
    )
    wanted_train, wanted_test, wanted_ratios = map(np.asarray, expected)
    signs = signs_towards(train, wanted_train)
    assert_same(train, wanted_train * signs + 0, name="train_reduced", **TOLERANCE)
    if not close(test, wanted_test * signs) and close(
        test, wanted_test * signs_towards(test, wanted_test)
    ):
        raise Wrong(
            "a component has one sign in train_reduced and the other in test_reduced",
            "同一个主成分在 train_reduced 和 test_reduced 中的符号不一致",
        )
    assert_same(test, wanted_test * signs + 0, name="test_reduced", **TOLERANCE)
    assert_same(ratios, wanted_ratios, name="ratios", **TOLERANCE)


def signs_towards(got, wanted):
    """For each column of `wanted`, the sign that brings it nearer to `got`."""
    return np.where((got * wanted).sum(axis=0) < 0, -1, 1)


def close(got, wanted):
    return np.abs(got - wanted).max() <= TOLERANCE["absolute"]
