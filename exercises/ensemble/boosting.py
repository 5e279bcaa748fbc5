"""Data for the two AdaBoost levels, which one stump cannot separate but a few can.

The samples lie on an uneven grid whose lines are more than 1 apart. So stumps can make the same
splits whether they try midpoints, the values themselves, or steps of at most 1.

A pattern has one list of effects for each feature, and a cell's label is the sign of their sum.
Each list ends with minus its first effect, so no stump that gives all samples one label is needed.
"""

import numpy as np

SLANT = [[-2, -1, 0, 1, 2]] * 2
SLANT_IN_SPACE = [[-1, 0, 1]] * 3
STRIPES = [[-1, 1, -1, 1, -1, 1], [0, 0, 0]]
PATCHES = [[2, 3, -1, -2], [0, 3, -2, 0]]
PATCHES_IN_SPACE = [[-1, -1, 3, 1], [2, -2, -2], [0, 0]]


def grid(rng, pattern, copies=1):
    """Shuffled samples and their labels, 1 or -1. The axes come in any order and direction.

    `copies` is how many samples each cell has: one number, or one for each cell.
    """
    cells = np.argwhere(np.ones([len(effects) for effects in pattern])).repeat(copies, axis=0)
    label = np.sign(sum(map(np.take, pattern, cells.T))) * rng.choice([-1, 1])
    lines = rng.uniform(1.2, 1.8, (cells.max() + 1, len(pattern))).cumsum(axis=0)
    lines = lines * rng.choice([-1, 1], len(pattern)) + rng.uniform(-5, 5, len(pattern))
    feature = rng.permutation(np.take_along_axis(lines, cells, axis=0).round(2), axis=1)
    kept = rng.permutation(np.flatnonzero(label))
    return feature[kept], label[kept]
