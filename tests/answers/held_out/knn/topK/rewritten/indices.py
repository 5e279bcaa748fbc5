def topK(i, k, x, y):
    pairs = []
    for row in range(len(x)):
        if row != i:
            pairs.append((sum((a - b) ** 2 for a, b in zip(x[row], x[i])) ** 0.5, row))
    pairs.sort()
    return [pair[1] for pair in pairs[:k]]
