# Keeps the assignment in a dict keyed by the number of heads, so equal rounds count once.
def hard_step(init_values, observations):
    a, b = init_values
    n = len(observations[0])
    coin = {}
    for row in observations:
        h = sum(row)
        coin[h] = 0 if a ** h * (1 - a) ** (n - h) > b ** h * (1 - b) ** (n - h) else 1
    result = list(init_values)
    for k in range(2):
        own = [h for h in coin if coin[h] == k]
        if own:
            result[k] = sum(own) / (n * len(own))
    return result
