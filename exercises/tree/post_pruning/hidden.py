from grader import Inputs, case, valid

from ..shared import commonest, grouped, grown, is_table, labelled, recoded, table, validation

EDGES = {"draw", "no branch", "unreached", "one sample"}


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


def survey(node, tests, met):
    """The right answers before and after pruning, and the events that show in the result.

    `met` gains every event, also those below a cut.
    """
    if not isinstance(node, dict):
        right = sum(test[-1] == node for test in tests)
        return right, right, set()
    label, groups = node["label"], grouped(tests, node["feature"])
    below = [survey(sub, groups.pop(value, []), met) for value, sub in node["branches"].items()]
    strays = sum(test[-1] == label for group in groups.values() for test in group)
    before, after = (strays + sum(each[n] for each in below) for n in (0, 1))
    as_leaf = sum(test[-1] == label for test in tests)
    found, is_cut = set().union(*(each[2] for each in below)), as_leaf > after
    happens = {
        "cut": is_cut,
        "cut above a kept node": is_cut and "kept" in found,
        "outvoted": is_cut and label not in commonest(tests),
        "one sample": is_cut and len(tests) == 1,
        "kept": not is_cut,
        "order decides": before < as_leaf <= after,
        "draw": tests and as_leaf == after,
        "unreached": not tests,
        "no branch": groups,
        "no branch decides": after - strays < as_leaf <= after,
    }
    here = {name for name in happens if happens[name]}
    met |= here
    return before, max(as_leaf, after), here if is_cut else here | found


def problem(rng, wanted, arities, tests=60, gaps=False, **options):
    """Drawn again until something is cut, all of `wanted` happens, and no other edge."""
    while True:
        feature, label = table(rng, 40, arities, noise=0.1)
        if gaps:
            feature, label = recoded(rng, dict(feature=feature, label=label)).values()
        tree = grown(labelled(feature, label))
        for _ in range(5):
            inputs = validation(rng, tree, feature, tests, **options)
            found = survey(tree, labelled(*inputs.values()), met := set())[2]
            found.add("kept" if "kept" in found else "root cut")
            if found >= wanted | {"cut"} and met & EDGES <= wanted:
                return dict(tree=tree, **inputs)


@case(zh="多层的树")
def a_deep_tree(rng):
    return problem(rng, {"kept"}, [2, 2, 2, 3], 80)


@case(repeat=3, weight=2, zh="剪枝的先后顺序")
def the_order_of_pruning(rng):
    return problem(rng, {"order decides"}, [2, 2, 3], noise=0.3)


@case(zh="剪去整棵子树")
def a_whole_subtree_goes(rng):
    return problem(rng, {"kept", "cut above a kept node"}, [2, 2, 3], noise=0.7)


@case(repeat=2, zh="验证集的多数类与训练集不同")
def the_validation_majority_differs(rng):
    return problem(rng, {"kept", "outvoted"}, [3, 3], 30, noise=0.9)


@case(weight=0.5, zh="根结点被剪掉")
def the_root_is_pruned(rng):
    return problem(rng, {"root cut"}, [2, 3], 20, noise=1)


@case(edge=True, zh="剪枝前后持平")
def a_draw(rng):
    return problem(rng, {"draw"}, [2, 2, 3], 40, noise=0.4)


@case(edge=True, zh="没有对应分支的取值")
def values_with_no_branch(rng):
    return problem(rng, {"no branch", "no branch decides"}, [3, 3], 40, unseen=0.3)


@case(edge=True, zh="验证样本很少，或树只有一个叶结点")
def few_validation_samples_or_just_a_leaf(rng):
    call = """
leaf = post_pruning(1, np.array([[0]]), np.array([0]))
leaf, post_pruning(tree, val_feature, val_label)
"""
    return Inputs(problem(rng, {"unreached", "one sample"}, [4, 4], 5, noise=0.3), call)


@case(edge=True, zh="不连续的编码")
def codes_with_gaps(rng):
    return problem(rng, {"order decides"}, [2, 2, 3], gaps=True, noise=0.3)
