# mistake: Your two indices are the wrong way round; Fowlkes-Mallows comes first.
# mistake.zh: 两个指数的顺序反了，FM 指数应当在前。
# max-score: 5
from sklearn import metrics


def cluster_performance(y_true, y_pred):
    fm = metrics.fowlkes_mallows_score(y_true, y_pred)
    rand = metrics.adjusted_rand_score(y_true, y_pred)
    return rand, fm
