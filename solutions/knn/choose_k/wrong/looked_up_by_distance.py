# mistake: Your scores match looking neighbours up by their distance, which finds the same sample each time when several are equally far; sort the row numbers instead.
# mistake.zh: 你的得分像是按距离的值回查近邻，距离相等时会反复找到同一个样本；应当直接对行号排序。
# min-score: 50
# max-score: 90
import math

import numpy as np


def vote(k, train, labels, point):
    distances = [math.dist(point, row) for row in train]
    voters = [labels[distances.index(d)] for d in sorted(distances)[:k]]
    return max(voters, key=voters.count)


def choose_k(feature, label, folds, candidates):
    scores = []
    for k in candidates:
        accuracies = []
        for fold in range(folds.max() + 1):
            out = folds == fold
            predicted = [vote(k, feature[~out], label[~out], point) for point in feature[out]]
            accuracies.append(np.mean(predicted == label[out]))
        scores.append(np.mean(accuracies))
    return candidates[np.argmax(scores)], scores
