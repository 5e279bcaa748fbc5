import math


def jisuanEnt(data):
    tally = {}
    for row in data:
        name = row.pop()
        tally[name] = tally.get(name, 0) + 1
    return math.log2(len(data)) - sum(n * math.log2(n) for n in tally.values()) / len(data)
