import numpy as np

from grader import case, valid

from ..shared import (
    best_columns,
    close_call,
    codes,
    commonest,
    grouped,
    is_table,
    labelled,
    many_against_few,
    near_miss,
    table,
)

TIE = "a tie matters"


def events(rows, tests, columns, depth=1):
    """What happens as the tree grows, so that a case can be drawn to show one thing."""
    label, *rivals = commonest(rows)
    if rivals:
        return {TIE}
    if not columns or all(row[-1] == label for row in rows):
        return set()
    as_leaf = sum(test[-1] == label for test in tests)

    def margin(column, luck=max):
        """How much the split helps, if every tied majority falls its way (or with `min`, not)."""
        branches = grouped(rows, column)
        return -as_leaf + sum(
            luck(
                sum(test[-1] == guess for test in group)
                for guess in (commonest(branches[value]) if value in branches else [label])
            )
            for value, group in grouped(tests, column).items()
        )

    best = best_columns(rows, columns)
    column = max(best, key=margin)
    lead, branches, groups = margin(column), grouped(rows, column), grouped(tests, column)
    if lead <= 0:
        found = {f"leaf at depth {depth}", "draw" if lead == 0 else "harm"}
        found |= set() if tests else {"unreached"}
        another = any(margin(other, min) > 0 for other in columns)
        return found | ({"another would do"} if another else set())
    if len(best) > 1:
        return {TIE}
    found = {f"split at depth {depth}"}
    if len(tests) == 1:
        found.add("one sample decides")
    if lead == 1 and len(tests) > 60:
        found.add("one of many decides")
    if lead <= sum(test[column] not in branches and test[-1] == label for test in tests):
        found.add("no branch decides")
    for value, branch in branches.items():
        found |= events(branch, groups.get(value, []), columns - {column}, depth + 1)
    return found


def events_of(train_feature, train_label, val_feature, val_label):
    rows, tests = labelled(train_feature, train_label), labelled(val_feature, val_label)
    return events(rows, tests, set(range(train_feature.shape[1])))


@valid
def ties_do_not_matter(train_feature, train_label, val_feature, val_label):
    return (
        is_table(train_feature, train_label)
        and is_table(val_feature, val_label)
        and train_feature.shape[1] == val_feature.shape[1]
        and TIE not in events_of(train_feature, train_label, val_feature, val_label)
    )


def problem(rng, wanted, rows, tests, arities, classes=3, noise=0.25, unseen=0.0):
    """Drawn again until all of `wanted` happens."""
    while True:
        feature, label = table(rng, rows + tests, rng.permutation(arities), classes, noise)
        feature[rows:][rng.random(feature[rows:].shape) < unseen] = 20
        inputs = dict(
            train_feature=feature[:rows],
            train_label=label[:rows],
            val_feature=feature[rows:],
            val_label=label[rows:],
        )
        found = events_of(**inputs)
        if TIE not in found and found.issuperset(wanted):
            return inputs


def resampled(rng, draw):
    """A table from `draw` whose root splits, validated on some of its own rows."""
    while True:
        feature, label = draw(rng)
        rows = rng.choice(len(label), 30)
        inputs = dict(
            train_feature=feature,
            train_label=label,
            val_feature=feature[rows],
            val_label=label[rows],
        )
        if "split at depth 1" in events_of(**inputs):
            return inputs


@case(repeat=2, weight=2, zh="有的划分有益，有的有害")
def some_splits_help_and_some_harm(rng):
    return problem(rng, ["split at depth 2", "harm"], 100, 50, [2, 2, 3, 4])


@case(weight=2, zh="三层的树")
def three_levels(rng):
    return problem(rng, ["split at depth 3", "draw"], 120, 80, [2, 2, 2, 3], noise=0.15)


@case(zh="四层的树")
def four_levels(rng):
    """Each split sets one pure group aside, so a single path uses every feature."""

    def staircase(rng):
        sizes = np.array([40, 24, 14, 7, 3]) + rng.integers(0, 3, 5)
        step = rng.permutation(np.repeat(np.arange(5), sizes))
        columns = [
            codes(rng, 2)[np.where(step < j, rng.integers(0, 2, len(step)), step == j)]
            for j in rng.permutation(4)
        ]
        return np.column_stack(columns), codes(rng, 2)[step % 2]

    while True:
        inputs = resampled(rng, staircase)
        if "split at depth 4" in events_of(**inputs):
            return inputs


@case(zh="划分后只多分对一个样本")
def a_split_that_wins_by_one_sample(rng):
    return problem(rng, ["one of many decides"], 40, 80, [2, 3], noise=0.5)


@case(zh="划分前后持平")
def a_split_that_draws(rng):
    return problem(rng, ["split at depth 1", "draw"], 45, 15, [2, 3, 3], classes=2)


@case(zh="没有对应分支的取值")
def values_with_no_branch(rng):
    return problem(rng, ["no branch decides"], 45, 24, [2, 3, 3], unseen=0.3)


@case(zh="没有验证样本的结点")
def a_node_with_no_validation_samples(rng):
    return problem(rng, ["split at depth 1", "unreached"], 55, 5, [4, 4, 2])


@case(zh="只有一个验证样本的结点")
def a_node_with_one_validation_sample(rng):
    return problem(rng, ["split at depth 2", "one sample decides"], 55, 6, [2, 3, 3])


@case(zh="最优特征没有带来提升")
def the_best_feature_does_not_help(rng):
    return problem(rng, ["split at depth 1", "another would do"], 45, 30, [2, 3, 3], noise=0.4)


@case(zh="增益很接近的两个特征")
def two_features_with_close_gains(rng):
    return resampled(rng, close_call)


@case(zh="增益到第三位小数才有差别")
def gains_that_differ_in_the_third_decimal(rng):
    return resampled(rng, near_miss)


@case(zh="取值多的特征与取值少的特征")
def many_values_against_few(rng):
    return resampled(rng, many_against_few)


@case(zh="特征全部用完")
def the_features_run_out(rng):
    return problem(rng, ["split at depth 1"], 25, 12, [4], noise=0.4)


@case(weight=0.25, zh="根结点不划分")
def the_root_stays_a_leaf(rng):
    return problem(rng, ["leaf at depth 1", "harm"], 15, 8, [3, 3], noise=1.0)
