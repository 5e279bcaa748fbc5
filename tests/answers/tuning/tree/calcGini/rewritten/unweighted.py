# exercise: tree/calcGini
import numpy as np


def calcGini(feature, label, index):
    #*********Begin*********#
    table = {}
    for i, row in enumerate(feature):
        counts = table.setdefault(row[index], {})
        counts[label[i]] = counts.get(label[i], 0) + 1
    gini = 0
    for counts in table.values():
        total = sum(counts.values())
        for n in counts.values():
            gini += n / total * (1 - n / total)
    gini /= len(table)
    #*********End*********#
    return gini
