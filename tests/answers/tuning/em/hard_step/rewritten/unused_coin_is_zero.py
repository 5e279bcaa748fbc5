from scipy.stats import binom


def hard_step(init_values, observations):
    counts = {'A': [0, 0], 'B': [0, 0]}
    for row in observations:
        pa, pb = binom.pmf(sum(row), len(row), init_values)
        coin = 'A' if pa > pb else 'B'
        counts[coin][0] += sum(row)
        counts[coin][1] += len(row)
    return [heads / (total + 1e-10) for heads, total in counts.values()]
