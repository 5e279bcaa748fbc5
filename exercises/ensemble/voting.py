"""The cases and checks that bagging and the random forest have in common.

Accuracy cannot show how the rows were drawn, so a case also reads that from each tree's root.
A fair draw gives ten trees the same class counts less than once in 10⁸ cases.
"""

import numpy as np

from grader import Inputs, Wrong, accuracy, as_array

from ..common import with_gaps

CALL = """
model = {name}(n_model)
model.fit(feature, label)
trees = model.models
columns = {columns}
dict(
    predict=model.predict(queries.copy()),
    votes=[tree.predict(queries[:, used]) for tree, used in zip(trees, columns)],
    rows=[tree.tree_.weighted_n_node_samples[0] for tree in trees],
    shares=[dict(zip(tree.classes_, tree.tree_.value[0, 0])) for tree in trees],{more}
)
"""


def inputs(call, n_model, feature, label, queries, truth=()):
    """`truth` has the labels of as many of the first queries as are beyond doubt."""
    args = dict(n_model=int(n_model), feature=feature, label=label, queries=queries)
    return Inputs(args, call=call, secret=dict(truth=np.array(truth)))


def separate(rng, call, classes, columns, gaps=False):
    """Every column alone separates the classes, by gaps wider than a class, and in its own order.

    So a tree of depth 3 gets the first 30 queries right. The others lie where trees disagree.
    """
    label = rng.integers(classes, size=30 + rng.integers(22, 30) * classes)
    label[-20 * classes :] = rng.permutation(np.arange(20 * classes) % classes)
    centres = 3.0 * rng.random((classes, columns)).argsort(axis=0)
    feature = (centres[label] + rng.random((len(label), columns))).round(3)
    anywhere = rng.uniform(0, 3 * classes - 2, (40, columns)).round(3)
    label = with_gaps(rng, label) if gaps else label
    queries = np.vstack([feature[:30], anywhere])
    return inputs(call, rng.integers(10, 14), feature[30:], label[30:], queries, label[:30])


def noise(rng, call, n_model, rows, classes, columns):
    """Labels that have nothing to do with the features, so that most votes are split."""
    feature, queries = np.split(rng.normal(size=(rows + 50, columns)).round(3), [rows])
    return inputs(call, n_model, feature, rng.permutation(np.arange(rows) % classes), queries)


def enough_to_judge(n_model, feature, label, queries):
    return (
        n_model >= 10
        and len(feature) == len(label) >= 6
        and len(set(label)) >= 2
        and queries.shape[1:] == feature.shape[1:]
    )


def check_count(items, n_model, name):
    if len(items) != n_model:
        raise Wrong(
            f"{name} has {len(items)} items, but n_model is {n_model}",
            f"{name} 中有 {len(items)} 项，而 n_model 是 {n_model}",
        )


def check_rows(got, label):
    for rows in got["rows"]:
        if round(rows) != len(label):
            raise Wrong(
                f"a tree was trained on {rows:g} rows; each needs {len(label)}, repeats included",
                f"有一棵树用了 {rows:g} 行训练；每棵树都应当用 {len(label)} 行，重复的行也算在内",
            )
    if all(shares == got["shares"][0] for shares in got["shares"]):
        raise Wrong(
            "every tree saw the same class counts; each needs a new tree object, and rows of its "
            "own drawn with replacement",
            "每棵树见到的各类样本数完全相同；每一轮都要新建一棵树，并重新有放回地抽样",
        )
    if unused := set(range(len(set(label)))) - set(places(set().union(*got["shares"]), label)):
        missed = np.unique(label)[min(unused)]
        raise Wrong(
            f"no tree drew a row labelled {missed}; every row must have the same chance",
            f"没有一棵树抽到标签为 {missed} 的行；每一行被抽中的机会应当相同",
        )


def places(names, label):
    """Each class's place among the sorted labels. An answer may have trained on these places."""
    names = np.array(list(names))
    return np.searchsorted(np.unique(label), names) if np.isin(names, label).all() else names


def check_vote(got, label, queries, truth):
    predict = as_array(got["predict"], (len(queries),), name="predict")
    votes = np.unique(label)[places(got["votes"], label).astype(int)]
    for row, (chosen, cast) in enumerate(zip(predict, votes.T, strict=True)):
        if (cast == chosen).sum() < np.bincount(cast).max():
            raise Wrong(
                f"for row {row} the trees vote {cast.tolist()}, but you predict {chosen:g}",
                f"对第 {row} 行，各棵树的投票是 {cast.tolist()}，而你的预测是 {chosen:g}",
            )
    if len(truth):
        accuracy(predict[: len(truth)], truth, at_least=0.9)
