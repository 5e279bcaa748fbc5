from math import pow, sqrt


def distEclud(vecA, vecB):
    total = 0.0
    for i in range(len(vecA)):
        total += vecA[i] - vecB[i]
    distance = sqrt(pow(total, 2))
    return distance
