# mistake: When nothing is frequent, your code returns None. Return an empty dict.
# mistake.zh: 没有频繁项集时，你的代码返回了 None，应当返回空字典。
# min-score: 50
# max-score: 90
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
        joined = {a | b for a in frequent for b in frequent if len(a | b) == len(a) + 1}
        candidates = {items for items in joined if all(items - {x} in frequent for x in items)}
    return supports or None
