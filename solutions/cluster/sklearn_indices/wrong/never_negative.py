# mistake: Your adjusted Rand index stops at 0; it is negative when a clustering is worse than chance.
# mistake.zh: 你把调整 Rand 指数截断在了 0；聚类比随机分组还差时，它应当是负数。
# min-score: 50
# max-score: 90
from sklearn import metrics


def cluster_performance(y_true, y_pred):
    fm = metrics.fowlkes_mallows_score(y_true, y_pred)
    rand = metrics.adjusted_rand_score(y_true, y_pred)
    return fm, max(rand, 0)
