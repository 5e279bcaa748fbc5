"""There are no stripes here, since deeper trees can fit those exactly in a later round.

scikit-learn then stops, and gives that tree so small a say that the earlier ones outvote it.
"""

import numpy as np

from grader import Inputs, case

from ...common import with_gaps
from ..boosting import PATCHES, PATCHES_IN_SPACE, SLANT, SLANT_IN_SPACE, grid


def problem(rng, pattern, gaps=False):
    """Each test sample is new, but so near a training point that no midpoint lies between them."""
    train, label = grid(rng, pattern, copies=int(rng.integers(10, 13)))
    label = (label + 1) // 2
    label = with_gaps(rng, label) if gaps else label
    near = rng.choice(len(train), 50, replace=False)
    test = train[near] + rng.uniform(-0.4, 0.4, train[near].shape)
    units = 10.0 ** rng.integers(0, 3, train.shape[1])
    train, test = (np.round(each * units, 2) for each in (train, test))
    args = dict(train_data=train, train_label=label, test_data=test)
    return Inputs(args, secret=dict(truth=label[near]))


@case(zh="倾斜的边界")
def a_slanted_boundary(rng):
    return problem(rng, SLANT)


@case(zh="三个特征的倾斜边界")
def a_slanted_boundary_in_three_features(rng):
    return problem(rng, SLANT_IN_SPACE)


@case(repeat=2, zh="不规则的区域")
def uneven_patches(rng):
    return problem(rng, PATCHES)


@case(zh="有一个特征毫无用处")
def a_useless_feature(rng):
    return problem(rng, PATCHES_IN_SPACE)


@case(edge=True, zh="标签不是 0 和 1")
def labels_other_than_0_and_1(rng):
    return problem(rng, PATCHES_IN_SPACE, gaps=True)
