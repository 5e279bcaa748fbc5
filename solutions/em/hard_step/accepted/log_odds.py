import numpy as np


def hard_step(init_values, observations):
    a, b = init_values
    data = np.array(observations)
    to_a = np.where(data == 1, np.log(a / b), np.log((1 - a) / (1 - b))).sum(axis=1) > 0
    for coin, rows in enumerate([data[to_a], data[~to_a]]):
        if rows.size:
            init_values[coin] = rows.mean()
    return init_values
