import numpy as np
def em_single(init_values, observations):
    tosses, p = np.array(observations), np.array(init_values)
    heads, n = tosses.sum(axis=1)[:, None], tosses.shape[1]
    w = p ** heads * (1 - p) ** (n - heads)
    w /= w.sum(axis=1, keepdims=True)
    return list((w * heads).sum(axis=0) / (n * w.sum(axis=0)))
