# mistake: Your results stop at pairs. Go on to larger sets for as long as there are candidates.
# mistake.zh: 你的结果只到二项集为止。只要还有候选，就应当继续找更大的项集。
# max-score: 10
def apriori(baskets, min_support):
    supports = {}
    candidates = {frozenset([item]) for basket in baskets for item in basket}
    while candidates:
        frequent = {}
        for items in candidates:
            support = sum(items <= basket for basket in baskets) / len(baskets)
            if support >= min_support:
                frequent[items] = support
        supports.update(frequent)
        joined = {a | b for a in frequent for b in frequent if len(a | b) == 2 and a != b}
        candidates = {items for items in joined if all(items - {x} in frequent for x in items)}
    return supports
