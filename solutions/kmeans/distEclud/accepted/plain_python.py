def distEclud(a, b):
    total = 0
    for x, y in zip(a, b):
        total += (x - y) * (x - y)
    return total ** 0.5
