import math
from fractions import Fraction
from statistics import mode


def choose_k(X, y, folds, ks):
    rows = list(zip(X.tolist(), y.tolist(), folds.tolist()))
    count = max(folds.tolist()) + 1
    score = {k: Fraction(0) for k in ks}
    for k in ks:
        for point, truth, fold in rows:
            others = sorted((math.dist(point, p), c) for p, c, f in rows if f != fold)
            if mode(c for _, c in others[:k]) == truth:
                score[k] += Fraction(1, count * (len(rows) - len(others)))
    return max(ks, key=lambda k: (score[k], k)), [float(score[k]) for k in ks]
