from grader import case, valid

from ..columns import *  # noqa: F403 (the shared cases)
from ..columns import beside, is_column


@valid
def a_column_that_splits(feature, label, index):
    return is_column(feature, label, index) and len(set(feature[:, index])) > 1


@case(edge=True, zh="只有一个类别")
def one_class(rng):
    return beside(
        rng,
        "calcInfoGainRatio(feature.copy(), label * 0, index)",
        "calcInfoGainRatio(feature, label, index)",
    )
