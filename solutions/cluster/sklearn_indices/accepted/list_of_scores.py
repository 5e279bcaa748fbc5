from sklearn import metrics


def cluster_performance(truth, found):
    scores = metrics.fowlkes_mallows_score, metrics.adjusted_rand_score
    return [score(list(found), list(truth)) for score in scores]
