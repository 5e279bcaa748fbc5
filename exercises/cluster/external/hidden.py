from grader import Inputs, case, valid

from ...common import with_gaps
from ..shared import comparable, labellings


@valid
def each_has_a_pair(y_true, y_pred):
    return comparable(y_true, y_pred)


def index(rng, function, any_labels=False):
    labels = labellings(rng)
    if any_labels:
        labels = {name: with_gaps(rng, y) for name, y in labels.items()}
        labels["y_true"] -= labels["y_true"].min() + 4
        labels["y_pred"] -= labels["y_pred"].min() + 1
    return Inputs(labels, call=f"{function}(y_true, y_pred)")


@case(repeat=3, name="calc_JC", zh="calc_JC：Jaccard 系数")
def jaccard(rng):
    return index(rng, "calc_JC")


@case(edge=True, name="calc_JC, any integers as labels", zh="calc_JC：任意整数标签")
def jaccard_with_any_labels(rng):
    return index(rng, "calc_JC", any_labels=True)


@case(repeat=3, name="calc_FM", zh="calc_FM：FM 指数")
def fowlkes_mallows(rng):
    return index(rng, "calc_FM")


@case(edge=True, name="calc_FM, any integers as labels", zh="calc_FM：任意整数标签")
def fowlkes_mallows_with_any_labels(rng):
    return index(rng, "calc_FM", any_labels=True)


@case(repeat=3, name="calc_Rand", zh="calc_Rand：Rand 指数")
def rand(rng):
    return index(rng, "calc_Rand")


@case(edge=True, name="calc_Rand, any integers as labels", zh="calc_Rand：任意整数标签")
def rand_with_any_labels(rng):
    return index(rng, "calc_Rand", any_labels=True)
