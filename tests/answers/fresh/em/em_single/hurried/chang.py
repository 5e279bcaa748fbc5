# fault: `pB = pB/(pA+pB)` uses the already normalised pA, so B's share is not 1 - r
import numpy as np
from scipy import stats
def em_single(init_values, observations):
    counts = {'A': {'H': 0, 'T': 0}, 'B': {'H': 0, 'T': 0}}
    # E步
    for ob in observations:
        n = len(ob)
        h = sum(ob)
        pA = stats.binom.pmf(h, n, init_values[0])
        pB = stats.binom.pmf(h, n, init_values[1])
        pA = pA/(pA+pB)
        pB = pB/(pA+pB)
        counts['A']['H'] += pA*h
        counts['A']['T'] += pA*(n-h)
        counts['B']['H'] += pB*h
        counts['B']['T'] += pB*(n-h)
    # M步
    return [counts[c]['H']/(counts[c]['H']+counts[c]['T']) for c in 'AB']
