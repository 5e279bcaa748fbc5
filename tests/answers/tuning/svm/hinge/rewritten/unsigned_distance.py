from math import sqrt
def hinge(x, y, w, b, C):
    ww = sum(v * v for v in w)
    dist, loss = [], []
    for row, label in zip(x, y):
        f = sum(row * w) + b
        dist.append(abs(f) / sqrt(ww))
        loss.append(1 - label * f if label * f < 1 else 0)
    return dist, loss, 0.5 * ww + C * sum(loss)
