import numpy as np

from grader import case, valid

from ..shared import (
    best_columns,
    commonest,
    grouped,
    grown,
    is_table,
    labelled,
    recoded,
    rivals,
    table,
    validation,
)

TIE = "a tie matters"
EDGES = {"draw", "no branch", "unreached", "one sample"}
MIXED = {"depth 2", "harm", "all tests would mislead"}


def events(rows, tests, all_tests, columns, depth=1):
    """What happens as the tree grows, so that a case can be drawn to show one thing."""
    label, *rivals = commonest(rows)
    if rivals:
        return {TIE}
    if not columns or all(row[-1] == label for row in rows):
        return set()

    def margin(column, tests=tests):
        """How much the split helps, if every tied majority falls its way."""
        branches = grouped(rows, column)
        return -sum(test[-1] == label for test in tests) + sum(
            max(
                sum(test[-1] == guess for test in group)
                for guess in (commonest(branches[value]) if value in branches else [label])
            )
            for value, group in grouped(tests, column).items()
        )

    best = best_columns(rows, columns)[0]
    column = max(best, key=margin)
    lead, branches, groups = margin(column), grouped(rows, column), grouped(tests, column)
    if lead > 0 and len(best) > 1:
        return {TIE}
    strays = [test[-1] for test in tests if test[column] not in branches]
    happens = {
        "unreached": not tests,
        "draw": tests and lead == 0,
        "harm": lead < 0,
        "all tests would mislead": (lead > 0) != (margin(column, all_tests) > 0),
        "root stays": lead < 0 and depth == 1,
        f"depth {depth}": lead > 0,
        "one sample": lead > 0 and len(tests) == 1,
        "one of many decides": lead == 1 and len(tests) > 60,
        "no branch": strays,
        "no branch decides": 0 < lead <= strays.count(label),
    }
    found = {name for name in happens if happens[name]}
    for value, branch in branches.items() if lead > 0 else ():
        found |= events(branch, groups.get(value, []), all_tests, columns - {column}, depth + 1)
    return found


def events_of(train_feature, train_label, val_feature, val_label):
    rows, tests = labelled(train_feature, train_label), labelled(val_feature, val_label)
    return events(rows, tests, tests, set(range(train_feature.shape[1])))


@valid
def ties_do_not_matter(train_feature, train_label, val_feature, val_label):
    return (
        is_table(train_feature, train_label)
        and is_table(val_feature, val_label)
        and train_feature.shape[1] == val_feature.shape[1]
        and TIE not in events_of(train_feature, train_label, val_feature, val_label)
    )


def problem(rng, wanted, draw, tests=60, **options):
    """Drawn again until all of `wanted` happens, and no other edge."""
    while True:
        feature, label = draw()
        tree = grown(labelled(feature, label))
        for _ in range(3):
            inputs = dict(train_feature=feature, train_label=label)
            inputs |= validation(rng, tree, feature, tests, **options)
            found = events_of(**inputs)
            if found >= wanted and found.isdisjoint({TIE} | EDGES - wanted):
                return inputs


def staircase(rng):
    """Three columns each set a pure group aside, above a close choice that the Gini index gets
    wrong. The first has the largest gain, but so many values that its gain ratio is not the best.
    """
    feature, label = rivals(rng, "gini")
    step = np.repeat([0, 1, 2, 3], [17, 14, 8, len(label)])
    stairs = [(step == 0) * (1 + np.arange(70) % 3), step == 1, step == 2]
    feature = np.column_stack([*stairs, np.vstack([rng.choice(feature, 39), feature])])
    label = rng.permutation(4)[np.concatenate([np.array([3, 2, 3])[step[:39]], label])]
    order = rng.permutation(70)
    return feature[order][:, rng.permutation(6)], label[order]


@case(repeat=3, weight=8, zh="很深的树")
def a_deep_tree(rng):
    return problem(rng, MIXED | {"depth 4"}, lambda: staircase(rng), 80)


@case(zh="有的划分有益，有的有害")
def some_splits_help_and_some_harm(rng):
    return problem(rng, MIXED, lambda: table(rng, 70, [2, 3, 3], rng.integers(2, 5)))


@case(zh="划分后只多分对一个样本")
def a_split_that_wins_by_one_sample(rng):
    wanted = {"one of many decides"}
    return problem(rng, wanted, lambda: table(rng, 25, [4], noise=0.3), 70, noise=0.8)


@case(zh="最优特征没有带来提升")
def the_best_feature_does_not_help(rng):
    """Below the first column, training follows the second, and validation the third."""
    cells = [[0, 0, 0, 2], [0, 1, 1, 2], [1, 0, 0, 0], [1, 0, 1, 0], [1, 1, 0, 1], [1, 1, 1, 1]]
    counts = np.array([8, 8, 10, 3, 2, 6]) + rng.integers(2, size=6)
    train = rng.permutation(np.repeat(cells, counts, axis=0))
    val = np.repeat([[0, 0, 0, 2], [1, 1, 0, 0], [1, 0, 1, 1]], [3, 2, 1], axis=0)
    columns, names = rng.permutation(3), rng.permutation(3)
    inputs = dict(train_feature=train[:, columns], train_label=names[train[:, 3]])
    return inputs | dict(val_feature=val[:, columns], val_label=names[val[:, 3]])


@case(zh="增益到第三位小数才有差别")
def gains_that_differ_in_the_third_decimal(rng):
    return problem(rng, {"depth 1"}, lambda: rivals(rng, "rounded"))


@case(weight=0.5, zh="根结点不划分")
def the_root_stays_a_leaf(rng):
    return problem(rng, {"root stays"}, lambda: table(rng, 15, [3, 3], noise=1), 10, noise=1)


@case(edge=True, zh="划分前后持平")
def a_split_that_draws(rng):
    return problem(rng, {"depth 1", "draw"}, lambda: table(rng, 45, [2, 3, 3], classes=2), 30)


@case(edge=True, zh="没有对应分支的取值")
def values_with_no_branch(rng):
    wanted = {"no branch", "no branch decides"}
    return problem(rng, wanted, lambda: table(rng, 30, [2, 3]), 24, unseen=0.3)


@case(edge=True, zh="验证样本只有一个或没有的结点")
def nodes_with_one_validation_sample_or_none(rng):
    return problem(rng, {"unreached", "one sample"}, lambda: table(rng, 45, [4, 4], depth=2), 4)


@case(edge=True, zh="不连续的编码")
def codes_with_gaps(rng):
    return recoded(rng, problem(rng, MIXED, lambda: table(rng, 40, [3, 3])))
