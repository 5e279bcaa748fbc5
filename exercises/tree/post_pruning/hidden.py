from grader import case, valid

from ..shared import best_columns, commonest, grouped, is_table, labelled, table


def is_tree(node, columns):
    if not isinstance(node, dict):
        return isinstance(node, int) and node >= 0
    return (
        node.keys() == {"feature", "label", "branches"}
        and 0 <= node["feature"] < columns
        and node["label"] >= 0
        and len(node["branches"]) > 0
        and all(value >= 0 and is_tree(sub, columns) for value, sub in node["branches"].items())
    )


@valid
def a_tree_for_these_columns(tree, val_feature, val_label):
    return is_table(val_feature, val_label) and is_tree(tree, val_feature.shape[1])


def grown(rows, columns):
    label = min(commonest(rows))
    columns = [column for column in columns if len(grouped(rows, column)) > 1]
    if not columns or all(row[-1] == label for row in rows):
        return label
    column = best_columns(rows, columns)[0]
    branches = sorted(grouped(rows, column).items())
    return dict(feature=column, label=label, branches={v: grown(b, columns) for v, b in branches})


def survey(node, tests):
    """The right answers before and after pruning, and what the pruned tree shows."""
    if not isinstance(node, dict):
        right = sum(test[-1] == node for test in tests)
        return right, right, set()
    label, groups = node["label"], grouped(tests, node["feature"])
    below = [survey(sub, groups.pop(value, [])) for value, sub in node["branches"].items()]
    strays = sum(test[-1] == label for group in groups.values() for test in group)
    before, after = (strays + sum(each[n] for each in below) for n in (0, 1))
    as_leaf = sum(test[-1] == label for test in tests)
    if as_leaf > after:
        shows = {
            "cut": True,
            "outvoted": label not in commonest(tests),
            "one sample decides": len(tests) == 1,
        }
        return before, as_leaf, {name for name in shows if shows[name]}
    shows = {
        "kept": True,
        "draw": tests and as_leaf == after,
        "unreached": not tests,
        "order decides": as_leaf > before,
        "no branch decides": as_leaf > after - strays,
    }
    return before, after, {name for name in shows if shows[name]}.union(*(x[2] for x in below))


def problem(rng, wanted, rows, tests, arities, classes=3, noise=0.4, unseen=0.0, without=()):
    """Drawn again until something is cut, and all of `wanted` shows in the result."""
    while True:
        feature, label = table(rng, rows + tests, rng.permutation(arities), classes, noise)
        feature[rows:][rng.random(feature[rows:].shape) < unseen] = 20
        samples = labelled(feature, label)
        tree = grown(samples[:rows], range(len(arities)))
        found = survey(tree, samples[rows:])[2]
        if found.issuperset(["cut", *wanted]) and found.isdisjoint(without):
            return dict(tree=tree, val_feature=feature[rows:], val_label=label[rows:])


@case(repeat=2, weight=2, zh="多层的树")
def a_deep_tree(rng):
    return problem(rng, ["kept"], 50, 80, [2, 2, 3, 3])


@case(repeat=2, zh="剪枝的先后顺序")
def the_order_of_pruning(rng):
    return problem(rng, ["order decides"], 30, 40, [2, 2, 3, 3])


@case(zh="剪枝前后持平")
def a_draw(rng):
    return problem(rng, ["draw"], 20, 20, [2, 3, 3], classes=2)


@case(zh="没有对应分支的取值")
def values_with_no_branch(rng):
    return problem(rng, ["no branch decides"], 25, 40, [3, 3, 3], unseen=0.15)


@case(zh="没有验证样本的结点")
def a_node_with_no_validation_samples(rng):
    return problem(rng, ["unreached"], 30, 8, [3, 3, 3])


@case(zh="只有一个验证样本的结点")
def a_node_with_one_validation_sample(rng):
    return problem(rng, ["kept", "one sample decides"], 30, 10, [2, 3, 3])


@case(zh="验证集的多数类与训练集不同")
def the_validation_majority_differs(rng):
    return problem(rng, ["kept", "outvoted"], 25, 40, [2, 3, 3], noise=0.7)


@case(weight=0.25, zh="根结点被剪掉")
def the_root_is_pruned(rng):
    return problem(rng, [], 12, 15, [2, 3], noise=0.8, without=["kept"])


@case(weight=0.25, zh="树本身就是叶结点")
def already_a_leaf(rng):
    feature, label = table(rng, 1, [2])
    return dict(tree=int(label[0]) + 1, val_feature=feature, val_label=label)
