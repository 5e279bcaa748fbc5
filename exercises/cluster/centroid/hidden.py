import numpy as np

from grader import Inputs, as_array, assert_same, case, valid

SORTED_LIST = """\
try:
    as_row = np.ndim(cal_Cmass(data.copy())) == 2
except Exception:
    as_row = False
sorted_list(data, Cmass[None] if as_row else Cmass)
"""


@valid
def widths_agree(x=None, y=None, data=None, Cmass=None):
    if data is None:
        return len(x) == len(y) > 0
    return len(data) > 1 and data.size > 0 and (Cmass is None or len(Cmass) == data.shape[1])


def flat_or_one_row(got, expected):
    centre = as_array(got)
    assert_same(centre[0] if centre.shape == (1, len(expected)) else centre, expected)


def samples(rng):
    return rng.uniform(-20, 20, rng.integers([8, 2], [31, 7])).round(2)


def two_samples(rng):
    """Each is the larger in some feature."""
    x, y = samples(rng)[:2]
    y[:2] = (x[:2] + rng.uniform(1, 9, 2) * [1, -1]).round(2)
    return dict(x=x, y=y)


@case(repeat=2, weight=0.75, name="distance, Manhattan", zh="distance：曼哈顿距离")
def manhattan(rng):
    return Inputs(two_samples(rng), call="distance(x, y, 1)")


@case(repeat=2, weight=0.75, name="distance, Euclidean", zh="distance：欧氏距离")
def euclidean(rng):
    return Inputs(two_samples(rng), call="distance(x.copy(), y.copy(), 2), distance(x, y)")


@case(repeat=3, check=flat_or_one_row, name="cal_Cmass", zh="cal_Cmass：质心")
def centroid(rng):
    return Inputs(dict(data=samples(rng)), call="cal_Cmass(data)")


@case(name="sorted_list, from the centroid", zh="sorted_list：到质心的距离")
def from_the_centroid(rng):
    data = samples(rng)
    return Inputs(dict(data=data, Cmass=data.mean(axis=0)), call=SORTED_LIST)


@case(name="sorted_list, from another centre", zh="sorted_list：到其他中心的距离")
def from_another_centre(rng):
    data = samples(rng)
    return Inputs(dict(data=data[1:], Cmass=data[0]), call=SORTED_LIST)


@case(name="sorted_list, equal distances", zh="sorted_list：距离相等")
def equal_distances(rng):
    half = samples(rng)[:8].round()
    data = rng.permutation(np.vstack([half, -half])) + rng.integers(1, 9)
    return Inputs(dict(data=data, Cmass=data.mean(axis=0)), call=SORTED_LIST)
