import math
from operator import mul


def linear_svm(x, y, C):
    rows = [[label * value for value in row + [1]] for row, label in zip(x.tolist(), y.tolist())]
    theta, step = [0] * len(rows[0]), 1
    while step > 1e-4:
        gradient = theta[:-1] + [0]
        for row in rows:
            if sum(map(mul, row, theta)) <= 1:
                gradient = [g - C * value for g, value in zip(gradient, row)]
        length = math.hypot(*gradient)
        if length == 0:
            break
        theta = [value - step * g / length for value, g in zip(theta, gradient)]
        step *= 0.99
    return theta[:-1], theta[-1]
