import math


def distance(a, b, order=2):
    if order == 1:
        return sum(abs(u - v) for u, v in zip(a, b))
    return math.dist(a, b)


def cal_Cmass(points):
    return [sum(column) / len(points) for column in zip(*points)]


def sorted_list(points, centre):
    gaps = [distance(centre, point) for point in points]
    gaps.sort()
    return gaps
