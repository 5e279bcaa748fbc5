# mistake: Your scores leave out the last fold. Folds count from 0, so there is one more than the largest number.
# mistake.zh: 你的得分漏掉了最后一折。折从 0 开始编号，所以折数比最大的编号多 1。
# max-score: 30
import numpy as np


def hits(k, train, labels, test, truth):
    distances = np.linalg.norm(test[:, None] - train, axis=2)
    voters = labels[distances.argsort(axis=1)[:, :k]]
    return np.array([np.bincount(row).argmax() for row in voters]) == truth


def choose_k(feature, label, folds, candidates):
    scores = []
    for k in candidates:
        results = []
        for fold in range(folds.max()):
            out = folds == fold
            results.append(hits(k, feature[~out], label[~out], feature[out], label[out]))
        scores.append(np.mean([each.mean() for each in results]))
    return candidates[np.argmax(scores)], scores
