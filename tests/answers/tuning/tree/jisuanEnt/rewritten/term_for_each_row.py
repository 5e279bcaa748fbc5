# exercise: tree/jisuanEnt
from math import log


def jisuanEnt(dataset):
    #*********Begin*********#
    import numpy as np
    y = np.array([sample[-1] for sample in dataset])
    share = (y[:, None] == y).mean(axis=1)
    Ent = float(-share @ np.log2(share))
    #*********End*********#
    return Ent
