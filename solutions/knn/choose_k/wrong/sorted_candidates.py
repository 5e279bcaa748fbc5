# mistake: Your scores are in order of increasing k; they must follow the order of candidates.
# mistake.zh: 你的得分是按 k 从小到大排列的；应当与 candidates 的顺序一致。
# min-score: 50
# max-score: 90
import numpy as np


def hits(k, train, labels, test, truth):
    distances = np.linalg.norm(test[:, None] - train, axis=2)
    voters = labels[distances.argsort(axis=1)[:, :k]]
    return np.array([np.bincount(row).argmax() for row in voters]) == truth


def choose_k(feature, label, folds, candidates):
    candidates, scores = sorted(candidates), []
    for k in candidates:
        results = []
        for fold in range(folds.max() + 1):
            out = folds == fold
            results.append(hits(k, feature[~out], label[~out], feature[out], label[out]))
        scores.append(np.mean([each.mean() for each in results]))
    return candidates[np.argmax(scores)], scores
