"""What the hidden cases of the three classifiers have in common."""

import numpy as np

from grader import Inputs

from ..common import with_gaps

SMALLEST = """
def results(label, rows):
    model = {model}
    model.fit(feature.copy(), label.copy())
    return {results}

dict(
    one_feature=results(label, test_feature),
    one_test_sample=results(label, test_feature[:1]),
    one_class=results(0 * label, test_feature),
)
"""
BOTH = "dict(predict_proba=model.predict_proba(rows.copy()), predict=model.predict(rows.copy()))"


def well_formed(feature, label, test_feature):
    """Two tables, neither empty, with the same columns, and a label for each training row."""
    return (
        feature.ndim == test_feature.ndim == 2
        and min(feature.size, test_feature.size) > 0
        and feature.shape[1] == test_feature.shape[1]
        and label.shape == (len(feature),)
        and label.min() >= 0
    )


def closeness(scores):
    """For each row, the second-best score as a share of the best: 1 is a tie, as is all zeros."""
    ranked = np.sort(np.pad(scores, ((0, 0), (1, 0))), axis=1)
    best = ranked[:, -1]
    return np.divide(ranked[:, -2], best, out=np.ones(len(best)), where=best > 0)


def labels(rng, sizes):
    """Shuffled labels, counted from 0, for classes of these sizes."""
    return rng.permutation(np.repeat(rng.permutation(len(sizes)), sizes))


def categories(rng, label, counts, in_every_class=False):
    """A table whose column j has up to `counts[j]` codes from 0, with other odds in each class."""
    feature = np.zeros((len(label), len(counts)), dtype=int)
    for c, size in enumerate(np.bincount(label)):
        for j, count in enumerate(counts):
            drawn = rng.choice(count, size, p=rng.dirichlet(np.full(count, 3.0)))
            if in_every_class:
                drawn[rng.choice(size, count, replace=False)] = range(count)
            feature[label == c, j] = drawn
    return np.column_stack([np.unique(column, return_inverse=True)[1] for column in feature.T])


def recombined(rng, feature, rows):
    """Up to that many different rows, made of values that each column of `feature` has."""
    drawn = np.column_stack([rng.choice(np.unique(column), rows) for column in feature.T])
    return rng.permutation(np.unique(drawn, axis=0))


def relabelled(rng, inputs):
    return inputs | dict(label=with_gaps(rng, inputs["label"]))


def recoded(rng, inputs):
    """The same problem, with gaps between the codes of each column."""
    table = np.vstack([inputs["feature"], inputs["test_feature"]])
    table = np.column_stack([with_gaps(rng, column) for column in table.T])
    feature, test_feature = np.split(table, [len(inputs["feature"])])
    return inputs | dict(feature=feature, test_feature=test_feature)


def smallest(inputs, model, results=BOTH):
    """A problem with one feature, which is also tried with one test sample, and with one class."""
    return Inputs(inputs, call=SMALLEST.format(model=model, results=results))
