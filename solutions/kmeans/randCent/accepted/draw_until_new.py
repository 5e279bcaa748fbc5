import random


def randCent(dataSet, k):
    chosen = set()
    while len(chosen) < k:
        chosen.add(random.randint(0, len(dataSet) - 1))
    return [list(dataSet[row]) for row in sorted(chosen)]
