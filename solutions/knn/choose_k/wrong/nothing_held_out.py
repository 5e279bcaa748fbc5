# mistake: Your scores match training on every sample, so that each one votes for itself; leave the held-out fold out of the training set.
# mistake.zh: 你的得分像是用全部样本作了训练集，每个样本都给自己投了票；应当把验证的那一折从训练集中去掉。
# max-score: 20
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
            results.append(hits(k, feature, label, feature[out], label[out]))
        scores.append(np.mean([each.mean() for each in results]))
    return candidates[np.argmax(scores)], scores
