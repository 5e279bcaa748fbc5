# mistake: Your results match the natural logarithm; here entropy is in bits, so use base 2.
# mistake.zh: 你的结果与使用自然对数一致；本关的熵以比特为单位，应以 2 为底。
# max-score: 5
from math import log


def jisuanEnt(dataset):
    labels = [row[-1] for row in dataset]
    Ent = 0.0
    for label in set(labels):
        p = labels.count(label) / len(labels)
        Ent -= p * log(p)
    return Ent
