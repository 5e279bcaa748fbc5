# Keeps the old chance when a coin has no heads, rather than when it has no rounds.
def hard_step(init_values, observations):
    heads, total = [0, 0], [0, 0]
    for row in observations:
        h, t = row.count(1), row.count(0)
        la, lb = (p ** h * (1 - p) ** t for p in init_values)
        coin = 0 if la > lb else 1
        heads[coin] += h
        total[coin] += h + t
    return [heads[c] / total[c] if heads[c] > 0 else init_values[c] for c in range(2)]
