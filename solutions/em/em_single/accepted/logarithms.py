import numpy as np


def em_single(init_values, observations):
    data, theta = np.array(observations, dtype=float), np.array(init_values)
    logs = data[:, :, None] * np.log(theta + 1e-10) + (1 - data[:, :, None]) * np.log(1 - theta + 1e-10)
    log_a, log_b = logs.sum(axis=1).T
    to_a = 1 / (1 + np.exp(log_b - log_a))
    return tuple(np.average(data.mean(axis=1), weights=share) for share in (to_a, 1 - to_a))
