from numpy import *
def hinge(x, y, w, b, C):
    m = shape(x)[0]
    u = array([y[i] * (dot(w, x[i]) + b) for i in range(m)])
    L = where(u >= 1, 0, 1 - u)
    return u / sqrt(dot(w, w)), L, dot(w, w) / 2 + C / m * sum(L)
