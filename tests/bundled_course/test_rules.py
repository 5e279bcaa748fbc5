from itertools import combinations, product

import numpy as np
import pytest
from references import reference

HAS = np.random.default_rng(0).random((32, 5)) < 0.6  # a row for each basket
BASKETS = [set(np.flatnonzero(row).tolist()) for row in HAS]
SUPPORTS = {
    frozenset(items): HAS[:, items].all(axis=1).mean()
    for size in range(1, 6)
    for items in combinations(range(5), size)
}


@pytest.mark.parametrize("minimum", [0.01, 0.25, 0.5, 1])
def test_apriori_agrees_with_trying_every_set(minimum):
    expected = {items: share for items, share in SUPPORTS.items() if share >= minimum}
    assert reference("rules/apriori")(BASKETS, minimum) == expected


@pytest.mark.parametrize("minimum", [0.01, 0.5, 0.75])
def test_confidence_agrees_with_counting_baskets(minimum):
    expected = {}
    for left, right in product(SUPPORTS, repeat=2):
        follows = [right <= basket for basket in BASKETS if left <= basket]
        if follows and not left & right and np.mean(follows) >= minimum:
            expected[left, right] = np.mean(follows)
    frequent = {items: share for items, share in SUPPORTS.items() if share}
    rules = reference("rules/confidence", "association_rules")(frequent, minimum)
    assert rules == pytest.approx(expected)
