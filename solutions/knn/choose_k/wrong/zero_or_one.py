# mistake: Your scores match votes that only ever give 0 or 1; the two classes may have any labels.
# mistake.zh: 你的得分像是投票结果只会是 0 或 1；两个类别的标签可以是其他的数。
# min-score: 50
# max-score: 90
import numpy as np


def hits(k, train, labels, test, truth):
    distances = np.linalg.norm(test[:, None] - train, axis=2)
    voters = labels[distances.argsort(axis=1)[:, :k]]
    return (voters.mean(axis=1) > 0.5) == truth


def choose_k(feature, label, folds, candidates):
    scores = []
    for k in candidates:
        results = []
        for fold in range(folds.max() + 1):
            out = folds == fold
            results.append(hits(k, feature[~out], label[~out], feature[out], label[out]))
        scores.append(np.mean([each.mean() for each in results]))
    return candidates[np.argmax(scores)], scores
