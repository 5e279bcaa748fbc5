from contextlib import suppress

import numpy as np

from grader import Wrong, case, check, up_to_sign, valid

from ...common import distances
from ..shared import has_clear_axes, spectrum, turned


def shortest_paths(data, k):
    straight = distances(data, data)
    near = straight <= np.sort(straight)[:, [k]]
    paths = np.where(near | near.T, straight, np.inf)
    for via in range(len(data)):
        paths = np.minimum(paths, paths[:, [via]] + paths[via])
    return paths


@valid
def unique_however_k_is_counted(data, d, k):
    if not (data.ndim == 2 and data.size and 2 <= k < len(data)):
        return False
    gaps = np.diff(np.sort(distances(data, data)))
    if min(gaps[:, 0].min(), gaps[:, k - 1 : k + 1].min()) < 1e-4:
        return False
    tables = shortest_paths(data, k - 1), shortest_paths(data, k)
    return all(each.max() < 100 and has_clear_axes(spectrum(each)[0], d) for each in tables)


@check
def with_or_without_the_sample_itself(got, expected, data, d, k):
    values, vectors = spectrum(shortest_paths(data, k - 1))
    with suppress(Wrong):
        return up_to_sign(got, vectors[:, :d] * np.sqrt(values[:d]))
    return up_to_sign(got, expected)


def sheet(rng, d, large_negative=False):
    """A rolled sheet, on which a negative eigenvalue outweighs a kept one only if asked to."""
    while True:
        rows, k = rng.integers(16, 25), int(rng.integers(4, 7))
        angle, height = rng.uniform(0, 4.5, rows), rng.uniform(0, 5, rows)
        points = np.column_stack([3 * np.cos(angle), 3 * np.sin(angle), height])
        inputs = dict(data=turned(rng, points, rng.integers(3, 6)), d=d, k=k)
        if unique_however_k_is_counted(**inputs):
            both = [spectrum(shortest_paths(inputs["data"], each))[0] for each in (k - 1, k)]
            ratios = [-values[-1] / values[d - 1] for values in both]
            if min(ratios) > 1.1 if large_negative else max(ratios) < 0.9:
                return inputs


@case(repeat=5, zh="卷曲的曲面")
def a_rolled_sheet(rng):
    return sheet(rng, d=2)


@case(edge=True, zh="只保留一维")
def one_dimension(rng):
    return sheet(rng, d=1)


@case(edge=True, zh="绝对值较大的负特征值")
def a_large_negative_eigenvalue(rng):
    return sheet(rng, d=3, large_negative=True)
