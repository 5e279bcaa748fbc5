import numpy as np
from scipy import stats


def hard_step(init_values, observations):
    tally = {"A": {"H": 0, "T": 0}, "B": {"H": 0, "T": 0}}
    for o in np.array(observations):
        k = (
            "A"
            if stats.binom.pmf(o.sum(), len(o), init_values[0])
            >= stats.binom.pmf(o.sum(), len(o), init_values[1])
            else "B"
        )
        tally[k]["H"] += o.sum()
        tally[k]["T"] += len(o) - o.sum()
    return [
        tally[k]["H"] / (tally[k]["H"] + tally[k]["T"] + 1e-8)
        if tally[k]["H"] + tally[k]["T"]
        else v
        for k, v in zip("AB", init_values)
    ]
