# Gives the scores in ascending order of k, not in the order of the candidates.
import numpy as np


def classify(point, rows, labels, k):
    order = np.argsort(((rows - point) ** 2).sum(axis=1))
    top = list(labels[order[:k]])
    return max(top, key=top.count)


def choose_k(feature, label, folds, candidates):
    table = {}
    for k in sorted(candidates):
        accuracy = []
        for f in np.unique(folds):
            keep = folds != f
            guess = [classify(p, feature[keep], label[keep], k) for p in feature[~keep]]
            accuracy.append(np.mean(np.array(guess) == label[~keep]))
        table[k] = np.mean(accuracy)
    return max(table, key=table.get), list(table.values())
