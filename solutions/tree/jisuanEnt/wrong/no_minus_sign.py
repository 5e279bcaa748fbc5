# mistake: Your results have the wrong sign. The logarithm of a share is negative, so the formula starts with a minus.
# mistake.zh: 你的结果符号反了。比例的对数是负数，所以公式前面有一个负号。
# max-score: 5
from math import log


def jisuanEnt(dataset):
    labels = [row[-1] for row in dataset]
    Ent = 0.0
    for label in set(labels):
        p = labels.count(label) / len(labels)
        Ent += p * log(p, 2)
    return Ent
