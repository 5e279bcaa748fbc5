from scipy import stats


def em_single(init_values, observations):
    headsA = headsB = tosses = 0
    for row in observations:
        a = stats.binom.pmf(sum(row), len(row), init_values[0])
        b = stats.binom.pmf(sum(row), len(row), init_values[1])
        headsA += a / (a + b) * sum(row)
        headsB += b / (a + b) * sum(row)
        tosses += len(row)
    return [headsA / tosses, headsB / tosses]
