# mistake: Your results treat the labels as one class against the rest; there may be more than two classes.
# mistake.zh: 你的结果把标签分成了“某一类”和“其余”两类；类别可能不止两个。
# max-score: 20
from math import log


def jisuanEnt(dataset):
    labels = [row[-1] == dataset[0][-1] for row in dataset]
    Ent = 0.0
    for label in set(labels):
        p = labels.count(label) / len(labels)
        Ent -= p * log(p, 2)
    return Ent
