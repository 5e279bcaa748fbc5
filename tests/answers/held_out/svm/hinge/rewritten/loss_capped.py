from math import sqrt


def hinge(x, y, w, b, C):
    square = sum(v * v for v in w)
    distances, losses = [], []
    for row, label in zip(x, y):
        margin = label * (sum(p * q for p, q in zip(row, w)) + b)
        distances.append(margin / sqrt(square))
        if margin >= 1:
            losses.append(0)
        else:
            losses.append(min(1 - margin, 10))
    return distances, losses, 0.5 * square + C * sum(losses)
