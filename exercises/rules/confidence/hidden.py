from collections import Counter
from itertools import combinations

from grader import Inputs, case, valid

from ..shared import baskets, is_beyond_rounding


def confidences(supports):
    return [supports[a] / supports[b] for a in supports for b in supports if b < a]


@valid
def as_apriori_gives_them(supports, min_confidence):
    for items, support in supports.items():
        smaller = [supports.get(items - {x}, 0) for x in items if len(items) > 1]
        if not (items and 0 < support <= min(smaller, default=1)):
            return False
    return 0 < min_confidence <= 1 and is_beyond_rounding(confidences(supports), min_confidence)


def frequent_sets(rng, count):
    counts = Counter(
        frozenset(items)
        for basket in baskets(rng, count)
        for size in range(1, len(basket) + 1)
        for items in combinations(sorted(basket), size)
    )
    return {items: n / count for items, n in counts.items() if n > count / 3}


def problem(rng):
    """No confidence equals the threshold."""
    supports = frequent_sets(rng, int(rng.integers(15, 41)))
    return dict(supports=supports, min_confidence=float(rng.choice([0.67, 0.73, 0.79])))


@case(repeat=5, zh="随机的频繁项集")
def random_item_sets(rng):
    return problem(rng)


@case(edge=True, zh="恰好达到最小置信度")
def exactly_the_minimum(rng):
    soap, ink = frozenset(["soap"]), frozenset(["ink"])
    supports = frequent_sets(rng, 32) | {soap: 0.5, ink: 0.625, soap | ink: 0.375}
    return dict(supports=supports, min_confidence=0.75)


@case(edge=True, zh="没有规则")
def no_rules(rng):
    """With an ordinary call beside it, since an empty dict is easy to guess."""
    call = """
singles = {items: supports[items] for items in supports if len(items) == 1}
[association_rules(each, min_confidence) for each in ({}, singles, supports)]
"""
    return Inputs(problem(rng), call=call)
