# mistake: Your second result is the adjusted mutual information, which is not the adjusted Rand index.
# mistake.zh: 你的第二个结果是调整互信息，而不是调整 Rand 指数。
# max-score: 5
from sklearn import metrics


def cluster_performance(y_true, y_pred):
    fm = metrics.fowlkes_mallows_score(y_true, y_pred)
    rand = metrics.adjusted_mutual_info_score(y_true, y_pred)
    return fm, rand
