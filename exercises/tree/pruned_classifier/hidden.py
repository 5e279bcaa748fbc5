"""Answers from Educoder bring its helpers along, and these cases steer clear of their faults.

Every value has a branch at every node, since an unseen one raises KeyError. No node gains nothing,
which can recurse for ever. No feature value is a label, so a cut that takes a branch's key for its
leaf is always refused. Such a tree stays unpruned, and still scores above 0.94.
"""

from itertools import product

import numpy as np

from grader import Inputs, Wrong, accuracy, as_parts, case

from ..shared import best_columns, grouped, labelled

PRUNED_AGAIN = """
cuts, post_cut = [], vars(DecisionTree).get("post_cut")
is_kept = type(post_cut).__name__ == "function"
if is_kept:
    DecisionTree.post_cut = lambda *args, **named: cuts.append(1) or post_cut(*args, **named)
model = DecisionTree()
model.fit(train_feature, train_label, val_feature, val_label)
is_unused = is_kept and not cuts
first = np.array(model.predict(test_feature.copy()))
try:
    model.post_cut(val_feature, val_label)
    second = np.array(model.predict(test_feature))
except Exception:  # it prunes in a way of its own
    second = first
first, second, is_unused
"""


def already_pruned(got, truth):
    """A faulty post_cut never improves a tree, so it also matters whether fit called it."""
    first, second, is_unused = as_parts(got, 3)
    accuracy(first, truth, at_least=0.9)
    if np.shape(second) == truth.shape and np.sum(second == truth) > np.sum(first == truth):
        raise Wrong(
            "fit did not prune with the validation set: calling post_cut still improves the tree",
            "fit 没有用验证集剪枝：再调用一次 post_cut，树还能变得更好",
        )
    if is_unused is True and np.sum(first == truth) < len(truth):
        raise Wrong(
            "fit did not call post_cut, and the tree still repeats the wrong training label",
            "fit 没有调用 post_cut，树里仍留着那个标错的训练标签",
        )


def is_clear(rows, columns):
    """Whether each split gains a lot, whichever tied column is taken."""
    if len({row[-1] for row in rows}) == 1:
        return True
    best, gain = best_columns(rows, columns)
    groups = ((group, j) for j in best for group in grouped(rows, j).values())
    return gain > 0.3 and all(is_clear(group, columns - {j}) for group, j in groups)


def problem(rng, arities, classes, call=None):
    """The label depends on all the columns with these arities. Two more are irrelevant, and equal
    in training, so most test rows are new. They single out one training row, whose label is wrong.
    """
    cells = np.array(list(product(*map(range, arities))))
    while True:
        kind = rng.permutation(len(cells)) % classes
        matters = all(np.ptp(kind.reshape(arities), axis=j).any() for j in range(len(arities)))
        if matters and is_clear(labelled(cells, kind), set(range(len(arities)))):
            break
    rows = np.array([[*cell, a, b] for cell in cells for a, b in product(range(3), repeat=2)])
    truth = np.repeat(kind, 9)
    odd, *usual = rng.permutation(np.flatnonzero(rows[:, -1] == rows[:, -2]))
    train = rng.permutation([odd, *usual * 3])
    label = np.where(train == odd, (truth[train] + 1) % classes, truth[train])
    # The validation set covers every cell, so any sound way to prune keeps the real splits. An
    # irrelevant column gives its labels away, so it cannot stand in for the training set.
    val = rng.permutation(np.flatnonzero(rows[:, -1] == (truth - truth[odd] + rows[odd, -1]) % 3))
    test, rows = rng.permutation(len(rows)), 5 + rows[:, rng.permutation(rows.shape[1])]
    args = dict(train_feature=rows[train], train_label=label)
    args |= dict(val_feature=rows[val], val_label=truth[val], test_feature=rows[test])
    return Inputs(args, call, secret=dict(truth=truth[test]))


@case(repeat=2, zh="两层的树")
def two_levels(rng):
    return problem(rng, [2, 3], classes=int(rng.integers(2, 4)))


@case(zh="三层的树")
def three_levels(rng):
    return problem(rng, [2, 2, 2], classes=3)


@case(repeat=3, weight=2, check=already_pruned, zh="没有可以再剪的结点")
def nothing_is_left_to_prune(rng):
    return problem(rng, [3, int(rng.integers(2, 4))], classes=3, call=PRUNED_AGAIN)
