# mistake: Your supports miss a basket that holds the item set and nothing else. `<` on sets is false when they are equal.
# mistake.zh: 你的支持度漏掉了内容与项集完全相同的购物篮。两个集合相等时，`<` 的结果为假。
# max-score: 40
def apriori(baskets, min_support):
    supports = {}
    candidates = {frozenset([item]) for basket in baskets for item in basket}
    while candidates:
        frequent = {}
        for items in candidates:
            support = sum(items < basket for basket in baskets) / len(baskets)
            if support >= min_support:
                frequent[items] = support
        supports.update(frequent)
        joined = {a | b for a in frequent for b in frequent if len(a | b) == len(a) + 1}
        candidates = {items for items in joined if all(items - {x} in frequent for x in items)}
    return supports
