import numpy as np


def classify(point, rows, labels, k):
    order = np.argsort(((rows - point) ** 2).sum(axis=1))
    top = list(labels[order[:k]])
    return max(top, key=top.count)


def choose_k(feature, label, folds, candidates):
    scores = []
    total, rounds = 0.0, 0
    for k in candidates:
        for f in sorted(set(folds)):
            train = [i for i in range(len(folds)) if folds[i] != f]
            test = [i for i in range(len(folds)) if folds[i] == f]
            right = 0
            for i in test:
                if classify(feature[i], feature[train], label[train], k) == label[i]:
                    right += 1
            total += right / len(test)
            rounds += 1
        scores.append(total / rounds)
    best_k = candidates[scores.index(max(scores))]
    return best_k, scores
