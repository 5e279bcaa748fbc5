from scipy import stats


def em_single(init_values, observations):
    up, count = [0, 0], [0, 0]
    for row in observations:
        pa = stats.binom.pmf(sum(row), len(row), init_values[0])
        pb = stats.binom.pmf(sum(row), len(row), init_values[1])
        k = 0 if pa >= pb else 1
        up[k] += sum(row)
        count[k] += len(row)
    return [up[k] / count[k] if count[k] else init_values[k] for k in range(2)]
