# Unpacks np.bincount without minlength, which breaks on a round with no heads.
import numpy as np


def em_single(init_values, observations):
    p = np.array(init_values)
    table = np.zeros((2, 2))
    for row in observations:
        tails, heads = np.bincount(row)
        like = p ** heads * (1 - p) ** tails
        table += np.outer(like / like.sum(), [heads, tails])
    return table[:, 0] / table.sum(axis=1)
