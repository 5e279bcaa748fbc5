import math


def em_single(init_values, observations):
    heads, tosses = [0, 0], [0, 0]
    for row in observations:
        chance = [1, 1]
        for toss in row:
            for coin in (0, 1):
                chance[coin] *= init_values[coin] if toss else 1 - init_values[coin]
        for coin in (0, 1):
            share = chance[coin] / (sum(chance) + 1e-10)
            heads[coin] += share * row.count(1)
            tosses[coin] += share * len(row)
    init_values[:] = heads[0] / (tosses[0] + 1e-10), heads[1] / (tosses[1] + 1e-10)
    return init_values


def em(observations, thetas, tol=1e-4, iterations=100):
    new = em_single(list(thetas), observations)
    if iterations == 1 or math.dist(new, thetas) <= tol:
        return new
    return em(observations, new, tol, iterations - 1)
