# mistake: Your results are numbers of baskets. A support is their share of all the baskets.
# mistake.zh: 你返回的是购物篮的个数，支持度应当是它占全部购物篮的比例。
# max-score: 0
def apriori(baskets, min_support):
    supports = {}
    candidates = {frozenset([item]) for basket in baskets for item in basket}
    while candidates:
        frequent = {}
        for items in candidates:
            support = sum(items <= basket for basket in baskets) / len(baskets)
            if support >= min_support:
                frequent[items] = support * len(baskets)
        supports.update(frequent)
        joined = {a | b for a in frequent for b in frequent if len(a | b) == len(a) + 1}
        candidates = {items for items in joined if all(items - {x} in frequent for x in items)}
    return supports
