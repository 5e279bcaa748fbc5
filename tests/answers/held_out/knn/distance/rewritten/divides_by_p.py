def distance(x, y, p=2):
    total = 0
    for a, b in zip(x, y):
        total += abs(a - b) ** p
    dis = total ** 1.0 / p
    return dis
