from collections import defaultdict
from itertools import combinations


def apriori(baskets, min_support):
    result = defaultdict(float)
    level = [(item,) for item in sorted(set().union(*baskets))]
    while level:
        kept = []
        for candidate in level:
            share = sum(1 / len(baskets) for basket in baskets if basket.issuperset(candidate))
            if share >= min_support:
                result[frozenset(candidate)] = share
                kept.append(candidate)
        level = [a + b[-1:] for a, b in combinations(kept, 2) if a[:-1] == b[:-1]]
    return result
