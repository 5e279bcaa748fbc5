def distEclud(vecA, vecB):
    total = 0
    for i in range(len(vecA)):
        total += (vecA[i] - vecB[i]) * (vecA[i] - vecB[i])
    return total
