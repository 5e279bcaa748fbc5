# mistake: Your results match adding a term for every row; add one for each different label.
# mistake.zh: 你的结果像是每一行都累加了一项；应当每个不同的标签只累加一项。
# max-score: 5
from math import log


def jisuanEnt(dataset):
    labels = [row[-1] for row in dataset]
    Ent = 0.0
    for label in labels:
        p = labels.count(label) / len(labels)
        Ent -= p * log(p, 2)
    return Ent
