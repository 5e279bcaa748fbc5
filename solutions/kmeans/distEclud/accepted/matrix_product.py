from numpy import *


def distEclud(a, b):
    d = mat(a) - mat(b)
    return sqrt(d * d.T)
