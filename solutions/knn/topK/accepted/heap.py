import heapq
import math


def topK(index, count, points, labels):
    others = [j for j in range(len(points)) if j != index]
    nearest = heapq.nsmallest(count, others, key=lambda j: math.dist(points[j], points[index]))
    return tuple(labels[j] for j in nearest)
