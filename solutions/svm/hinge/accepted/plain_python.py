import math


def hinge(X, labels, w, b, C):
    length = math.hypot(*w)
    distances, losses = [], []
    for row, label in zip(X.tolist(), labels.tolist()):
        score = b + sum(p * q for p, q in zip(row, w))
        distances.append((1 if score * label > 0 else -1) * abs(score) / (length + 1e-10))
        losses.append(0 if score * label >= 1 else 1 - score * label)
    return [distances, losses, 0.5 * length ** 2 + C * sum(losses)]
