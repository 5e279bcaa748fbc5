from math import sqrt


def distEclud(vecA, vecB):
    distance = 0.0
    for p, q in zip(vecA, vecB):
        distance = distance + sqrt(pow(p - q, 2))
    return distance
