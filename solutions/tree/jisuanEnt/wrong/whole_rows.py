# mistake: Your results match counting whole rows; count only the labels, the last item of each row.
# mistake.zh: 你的结果像是按整行来计数；应当只统计每行的最后一项，即标签。
# max-score: 25
from math import log


def jisuanEnt(dataset):
    labels = [tuple(row) for row in dataset]
    Ent = 0.0
    for label in set(labels):
        p = labels.count(label) / len(labels)
        Ent -= p * log(p, 2)
    return Ent
