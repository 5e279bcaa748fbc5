from grader import case, valid

from ..shared import is_table, large_codes, same_digits, split, uneven, unrelated


@valid
def a_column_that_splits(feature, label, index):
    if not (is_table(feature, label) and 0 <= index < feature.shape[1]):
        return False
    return len(set(feature[:, index])) > 1


@case(repeat=3, weight=2, zh="大小不等的分支")
def uneven_branches(rng):
    return split(rng, uneven(rng, 3), classes=int(rng.integers(2, 5)), columns=4)


@case(weight=2, zh="某个分支缺少某个类别")
def a_class_missing_from_a_branch(rng):
    return split(rng, uneven(rng, 4), classes=3, index=1, pure=2)


@case(zh="只有两个取值的最后一列")
def last_column_with_two_values(rng):
    return split(rng, uneven(rng, 2), classes=3, columns=5, index=4, pure=1)


@case(zh="只有一列但取值很多")
def one_column_with_many_values(rng):
    return split(rng, [1, 2, *uneven(rng, 5)], classes=4, columns=1)


@case(zh="数字相近的编码")
def codes_with_the_same_digits(rng):
    return same_digits(rng)


@case(zh="较大的编码")
def codes_that_are_large(rng):
    return large_codes(rng)


@case(zh="每个样本的取值都不同")
def every_value_differs(rng):
    return split(rng, [1] * int(rng.integers(7, 20)), classes=3)


@case(zh="大小悬殊的分支")
def a_lopsided_split(rng):
    return split(rng, [int(rng.integers(30, 60)), 1], classes=3)


@case(weight=0.25, zh="与标签无关的列")
def an_unrelated_column(rng):
    return unrelated(rng)


@case(weight=0.25, zh="只有一个类别")
def one_class(rng):
    return split(rng, uneven(rng, 2), classes=1)
