# mistake: Your best_k is the position of the highest score; return the candidate at that position.
# mistake.zh: 你返回的 best_k 是最高分所在的下标；应当返回该位置上的候选值。
# max-score: 50
import numpy as np


def hits(k, train, labels, test, truth):
    distances = np.linalg.norm(test[:, None] - train, axis=2)
    voters = labels[distances.argsort(axis=1)[:, :k]]
    return np.array([np.bincount(row).argmax() for row in voters]) == truth


def choose_k(feature, label, folds, candidates):
    scores = []
    for k in candidates:
        results = []
        for fold in range(folds.max() + 1):
            out = folds == fold
            results.append(hits(k, feature[~out], label[~out], feature[out], label[out]))
        scores.append(np.mean([each.mean() for each in results]))
    return np.argmax(scores), scores
