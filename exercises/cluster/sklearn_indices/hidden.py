from grader import case, valid

from ..shared import comparable, labellings


@valid
def each_has_a_pair(y_true, y_pred):
    return comparable(y_true, y_pred) and len(set(y_true)) > 1


@case(repeat=4, zh="部分吻合的聚类")
def clusters_that_partly_agree(rng):
    return labellings(rng)


@case(edge=True, repeat=2, zh="比随机分组还差")
def worse_than_chance(rng):
    return labellings(rng, better_than_chance=False)
