# mistake: Your results leave out the sets whose support equals the minimum. Those are frequent too.
# mistake.zh: 你的结果漏掉了支持度恰好等于最小支持度的项集，它们也是频繁的。
# min-score: 50
# max-score: 90
def apriori(baskets, min_support):
    supports = {}
    candidates = {frozenset([item]) for basket in baskets for item in basket}
    while candidates:
        frequent = {}
        for items in candidates:
            support = sum(items <= basket for basket in baskets) / len(baskets)
            if support > min_support:
                frequent[items] = support
        supports.update(frequent)
        joined = {a | b for a in frequent for b in frequent if len(a | b) == len(a) + 1}
        candidates = {items for items in joined if all(items - {x} in frequent for x in items)}
    return supports
