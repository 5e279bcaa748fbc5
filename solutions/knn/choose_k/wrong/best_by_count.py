# mistake: Your best_k is the candidate with the most samples right; choose by the score, in which every fold counts the same.
# mistake.zh: 你的 best_k 是分类正确的样本总数最多的候选值；应当按得分来选，每一折的分量都相同。
# min-score: 50
# max-score: 90
import numpy as np


def choose_k(feature, label, folds, candidates):
    distances = np.linalg.norm(feature[:, None] - feature, axis=2)
    distances[folds[:, None] == folds] = np.inf
    agrees = label[distances.argsort(axis=1)] == label[:, None]
    scores, counts = [], []
    for k in candidates:
        right = agrees[:, :k].mean(axis=1) > 0.5
        scores.append(np.mean([right[folds == fold].mean() for fold in np.unique(folds)]))
        counts.append(right.sum())
    return candidates[np.argmax(counts)], scores
