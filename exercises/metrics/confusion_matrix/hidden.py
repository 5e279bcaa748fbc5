from grader import case, valid

from ..shared import are_labels, outcomes


@valid
def binary_labels(y_true, y_predict):
    return are_labels(y_true, y_predict)


@case(repeat=4, zh="四种结果都有")
def all_four_outcomes(rng):
    return outcomes(rng)


@case(repeat=2, zh="正类很少")
def rare_positives(rng):
    return outcomes(rng, tn=rng.integers(260, 300))


@case(edge=True, zh="有一个类别从未被预测")
def a_class_is_never_predicted(rng):
    return outcomes(rng, tn=0, fn=0)


@case(edge=True, zh="两个数组中都只有一个类别")
def one_class_in_both_arrays(rng):
    return outcomes(rng, fp=0, fn=0, tp=0)
