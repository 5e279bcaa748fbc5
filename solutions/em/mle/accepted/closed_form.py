import math
import statistics


def mle(x):
    values = x.tolist()
    variance = statistics.pvariance(values)
    return [statistics.fmean(values), variance, -len(values) / 2 * (math.log(math.tau * variance) + 1)]
