import numpy as np

from grader import case, valid

from ..shared import cloud, falling, has_clear_axes, is_clear_share, is_table, shares_kept


@valid
def unique_but_for_signs(train_data, test_data, n_components):
    if not (is_table(train_data) and np.ndim(test_data) == 2 and len(test_data)):
        return False
    if not len(train_data) >= len(train_data[0]) == len(test_data[0]):
        return False
    if isinstance(n_components, float):
        k = (shares_kept(train_data) < n_components).sum() + 1
        return is_clear_share(train_data, n_components) and has_clear_axes(train_data, k)
    return has_clear_axes(train_data, n_components)


def problem(rng, n_components, columns, tests=12, shift=0):
    rows = int(rng.integers(30, 61))
    data = cloud(rng, rows + tests, falling(rng, columns, 0.35, 0.6))
    test = (data[rows:] + shift).round(2)
    return dict(train_data=data[:rows], test_data=test, n_components=n_components)


@case(repeat=2, zh="指定主成分个数")
def a_number_of_components(rng):
    return problem(rng, int(rng.integers(2, 5)), columns=int(rng.integers(5, 8)))


@case(repeat=2, zh="指定方差比例")
def a_share_of_the_variance(rng):
    return problem(rng, int(rng.integers(70, 100)) / 100, columns=8)


@case(zh="保留全部主成分")
def every_component(rng):
    return problem(rng, 4, columns=4)


@case(zh="测试数据远离训练数据")
def test_data_far_away(rng):
    return problem(rng, 2, columns=4, shift=rng.uniform(20, 50, 4))


@case(edge=True, zh="只保留一个主成分")
def one_component(rng):
    return problem(rng, 1, columns=3)


@case(edge=True, zh="只有一个测试样本")
def one_test_sample(rng):
    return problem(rng, 3, columns=6, tests=1)


@case(edge=True, zh="方差比例略高于前两个主成分所占的比例")
def a_share_just_above_what_two_components_keep(rng):
    """Rounded to two places, the share would be met by two."""
    while True:
        inputs = problem(rng, 2, columns=5)
        kept = float(shares_kept(inputs["train_data"])[1])
        share = round(kept + 0.002, 3)
        if round(share, 2) < kept:
            return inputs | dict(n_components=share)
