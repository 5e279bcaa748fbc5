from math import comb


def hard_step(init_values, observations):
    pa, pb = init_values
    heads_a = heads_b = total_a = total_b = 0
    for row in observations:
        n, h = len(row), row.count(1)
        if comb(n, h) * pa ** h * (1 - pa) ** (n - h) >= comb(n, h) * pb ** h * (1 - pb) ** (n - h):
            heads_a, total_a = heads_a + h, total_a + n
        else:
            heads_b, total_b = heads_b + h, total_b + n
    return (heads_a / total_a if total_a else pa, heads_b / total_b if total_b else pb)
