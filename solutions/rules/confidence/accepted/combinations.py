from itertools import combinations


def association_rules(table, minimum):
    rules = {}
    for whole, support in table.items():
        for size in range(1, len(whole)):
            for left in map(frozenset, combinations(whole, size)):
                if support >= minimum * table[left]:
                    rules[(left, whole.difference(left))] = support / table[left]
    return rules
