from grader import case, valid

from ..columns import *  # noqa: F403 (the shared cases)
from ..columns import beside, is_column


@valid
def a_column_of_a_table(feature, label, index):
    return is_column(feature, label, index)


@case(edge=True, zh="只有一行或只有一个取值")
def one_row_or_one_value(rng):
    return beside(
        rng,
        "calcInfoGain(feature[:1].copy(), label[:1].copy(), index)",
        "calcInfoGain(feature * 0, label.copy(), index)",
        "calcInfoGain(feature, label, index)",
    )
