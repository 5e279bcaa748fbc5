from grader import case, valid

from ..voting import CALL, check_count, check_rows, check_vote, enough_to_judge, noise, separate

BAGGING = CALL.format(name="BaggingClassifier", columns="[slice(None)] * len(trees)", more="")
valid(enough_to_judge)


def bagged(got, n_model, label, queries, truth):
    check_count(got["rows"], n_model, "self.models")
    check_rows(got, label)
    check_vote(got, label, queries, truth)


@case(check=bagged, zh="两个类别")
def two_classes(rng):
    return separate(rng, BAGGING, 2, rng.integers(3, 6))


@case(check=bagged, repeat=2, zh="多个类别")
def several_classes(rng):
    return separate(rng, BAGGING, rng.integers(3, 5), rng.integers(2, 7))


@case(check=bagged, zh="各棵树意见不一")
def trees_that_disagree(rng):
    return noise(rng, BAGGING, n_model=11, rows=rng.integers(40, 60), classes=4, columns=3)


@case(check=bagged, zh="每一行都有机会被抽中")
def every_row_can_be_drawn(rng):
    """Each row is a class. Fair draws miss one with a chance of 6 · (5/6)^(6 · 20) < 2e-9."""
    return noise(rng, BAGGING, n_model=20, rows=6, classes=6, columns=1)


@case(check=bagged, edge=True, zh="标签不连续")
def labels_with_gaps(rng):
    return separate(rng, BAGGING, 3, 4, gaps=True)
