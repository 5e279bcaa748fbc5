# mistake: Your supports leave the empty baskets out of the total. Every basket counts.
# mistake.zh: 你计算支持度时没有把空购物篮计入总数。每个购物篮都要算。
# min-score: 50
# max-score: 90
def apriori(baskets, min_support):
    baskets = [basket for basket in baskets if basket]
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
    return supports
