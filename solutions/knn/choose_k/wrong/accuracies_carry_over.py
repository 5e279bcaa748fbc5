# mistake: Your scores mix in the accuracies of earlier candidates; start a fresh list for each k.
# mistake.zh: 你的得分混入了前面候选值的准确率；每换一个 k 都要重新统计。
# max-score: 30
import numpy as np


def hits(k, train, labels, test, truth):
    distances = np.linalg.norm(test[:, None] - train, axis=2)
    voters = labels[distances.argsort(axis=1)[:, :k]]
    return np.array([np.bincount(row).argmax() for row in voters]) == truth


def choose_k(feature, label, folds, candidates):
    scores, results = [], []
    for k in candidates:
        for fold in range(folds.max() + 1):
            out = folds == fold
            results.append(hits(k, feature[~out], label[~out], feature[out], label[out]))
        scores.append(np.mean([each.mean() for each in results]))
    return candidates[np.argmax(scores)], scores
