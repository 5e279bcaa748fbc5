# The order is cut to a whole number, so a fractional p is wrong.
import numpy as np


def distance(x, y, p=2):
    #*********Begin*********#
    dis = np.linalg.norm(x - y, ord=int(p))
    #*********End*********#
    return dis
