from grader import Inputs, case, valid

from ..shared import are_labels, has_both_classes, outcomes

# Scores of 0 are easy to guess, so the opposite predictions are scored too.
WITH_THE_OPPOSITE = """
[score(y_true.copy(), labels.copy())
 for labels in (y_predict, 1 - y_predict) for score in (precision_score, recall_score)]
"""


@valid
def no_zero_denominator(y_true, y_predict):
    return are_labels(y_true, y_predict) and y_true.any() and has_both_classes(y_predict)


@case(repeat=3, zh="精确率")
def precision(rng):
    return Inputs(outcomes(rng), call="precision_score(y_true, y_predict)")


@case(repeat=3, zh="召回率")
def recall(rng):
    return Inputs(outcomes(rng), call="recall_score(y_true, y_predict)")


@case(edge=True, repeat=2, zh="某种情况从未出现")
def an_outcome_never_occurs(rng):
    return Inputs(outcomes(rng, tp=0), call=WITH_THE_OPPOSITE)
