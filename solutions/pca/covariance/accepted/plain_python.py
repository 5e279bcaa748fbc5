from statistics import fmean


def covariance(data):
    columns = list(zip(*data.tolist()))
    return [[between(a, b) for b in columns] for a in columns]


def between(a, b):
    mean_a, mean_b = fmean(a), fmean(b)
    return sum((x - mean_a) * (y - mean_b) for x, y in zip(a, b)) / (len(a) - 1)
