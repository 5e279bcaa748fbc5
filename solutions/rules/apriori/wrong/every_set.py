# mistake: Your code tries every set of items, which is impossible when there are many. Extend only the frequent sets.
# mistake.zh: 你的代码穷举了所有项集，商品一多就行不通了。应当只扩展频繁的项集。
# min-score: 50
# max-score: 90
import numpy as np


def apriori(baskets, min_support):
    items = sorted(set().union(*baskets))
    supports = {}
    for bits in np.arange(1, 2 ** len(items)):
        chosen = frozenset(item for place, item in enumerate(items) if bits >> place & 1)
        support = sum(chosen <= basket for basket in baskets) / len(baskets)
        if support >= min_support:
            supports[chosen] = support
    return supports
