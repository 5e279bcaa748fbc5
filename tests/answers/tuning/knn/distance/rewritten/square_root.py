import numpy as np


def distance(x, y, p=2):
    #*********Begin*********#
    import math
    terms = [math.fabs(x[j] - y[j]) ** p for j in range(len(x))]
    dis = math.sqrt(sum(terms))
    #*********End*********#
    return dis
