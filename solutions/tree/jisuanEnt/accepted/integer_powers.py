def jisuanEnt(dataset):
    from itertools import groupby
    from math import log2, prod
    m = len(dataset)
    sizes = [len(list(g)) for _, g in groupby(sorted(row.pop() for row in dataset))]
    Ent = (log2(m**m) - log2(prod(c**c for c in sizes))) / m
    return Ent
