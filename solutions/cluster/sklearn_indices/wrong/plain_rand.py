# mistake: Your second result is the plain Rand index; this level asks for the one adjusted for chance.
# mistake.zh: 你的第二个结果是普通的 Rand 指数，本关要求的是调整 Rand 指数。
# max-score: 5
from sklearn import metrics


def cluster_performance(y_true, y_pred):
    fm = metrics.fowlkes_mallows_score(y_true, y_pred)
    rand = metrics.rand_score(y_true, y_pred)
    return fm, rand
