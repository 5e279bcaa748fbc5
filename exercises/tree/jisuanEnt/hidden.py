import numpy as np

from grader import Inputs, case, valid

from ...common import with_gaps
from ..shared import uneven

ANIMALS = ["cat", "cow", "bat", "rat", "ram", "dog", "fox", "owl", "ox", "hen", "eel", "elk"]


@valid
def labelled_rows(dataset):
    if len({len(row) for row in dataset}) != 1 or not dataset[0]:
        return False
    labels = [row[-1] for row in dataset]
    return all(isinstance(x, str) for x in labels) or all(
        isinstance(x, int) and x >= 0 for x in labels
    )


def rows(rng, names, counts, features=2):
    labels = rng.permutation(np.repeat(names, counts)).tolist()
    return dict(dataset=[[*rng.integers(0, 3, features).tolist(), label] for label in labels])


@case(repeat=2, zh="文本标签")
def text_labels(rng):
    return rows(rng, rng.choice(ANIMALS[:5], 4, replace=False), uneven(rng, 4))


@case(repeat=2, zh="整数标签")
def integer_labels(rng):
    return rows(rng, range(3), uneven(rng, 3), features=3)


@case(zh="两个类别")
def two_classes(rng):
    return rows(rng, ["yes", "no"], uneven(rng, 2), features=4)


@case(zh="很多类别")
def many_classes(rng):
    return rows(rng, ANIMALS, rng.integers(1, 9, 12))


@case(zh="罕见的类别")
def a_rare_class(rng):
    return rows(rng, [0, 1], [rng.integers(60, 100), 1], features=1)


@case(edge=True, zh="不连续的标签")
def labels_with_gaps(rng):
    return rows(rng, with_gaps(rng, np.arange(3)), uneven(rng, 3))


@case(edge=True, zh="没有特征")
def no_features(rng):
    return rows(rng, ["low", "middle", "high"], uneven(rng, 3), features=0)


@case(edge=True, zh="只有一行或只有一个类别")
def one_row_or_one_class(rng):
    call = "[jisuanEnt([[0, 'cat']]), jisuanEnt([[0, 'ox'], [1, 'ox']]), jisuanEnt(dataset)]"
    return Inputs(rows(rng, ANIMALS[:3], uneven(rng, 3)), call=call)
