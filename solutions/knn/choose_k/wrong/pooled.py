# mistake: Your scores are the share of all samples that are right; here each fold has its own accuracy, and those are averaged.
# mistake.zh: 你的得分是全部样本的总正确率；本关要先分别算出每一折的准确率，再取平均。
# min-score: 50
# max-score: 90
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
        scores.append(np.concatenate(results).mean())
    return candidates[np.argmax(scores)], scores
