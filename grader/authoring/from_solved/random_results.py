"""Checks for results that change with the seed: they state what holds for every right one.

Each statement is tried on the reference's results, and is kept only if it always holds.
"""

from collections.abc import Iterable
from dataclasses import replace
from itertools import product

import numpy as np

from grader.authoring.from_solved.design import Design
from grader.authoring.from_solved.judging import accepts
from grader.authoring.from_solved.probes import Probed

_DRAWN = '''import numpy as np

from grader import Wrong, as_array, check


@check
def judged(got, expected, {data}):
    """The result is random, so it is judged by what holds for every right one."""
    got, samples = as_array(got, np.shape(expected)), np.asarray({data})
'''
_OF_DRAWN = (
    """    if not all(np.isclose(samples, row).all(axis=-1).any() for row in got):
        raise Wrong("each row must be one of the samples")
""",
    """    if np.any(got < samples.min(axis=0)) or np.any(got > samples.max(axis=0)):
        raise Wrong("each column must stay within the range of the samples")
""",
    """    if len(np.unique(got, axis=0)) < len(got):
        raise Wrong("no row may be repeated")
""",
)

_CLUSTERED = '''import numpy as np

from grader import Wrong, as_array, check


@check
def judged(got, expected, {parameters}):
    """The start is random, so any clustering that a further round would not change is right."""
    wanted = {wanted}
    samples = np.asarray({data})
    labels = as_array({labels}, (len(samples),))
    numbers = np.unique(labels)
    if not max(2, wanted - 1) <= len(numbers) <= wanted:  # One may end up empty.
        raise Wrong("the number of clusters is wrong")
    means = np.array([samples[labels == number].mean(axis=0) for number in numbers])
    distances = np.linalg.norm(samples[:, None] - means, axis=2)
    if np.any(numbers[distances.argmin(axis=1)] != labels):
        raise Wrong("some sample is nearer to another cluster's mean than to its own")
'''
_CENTRES = """    centres = as_array(got[{n}], np.shape(expected[{n}]))
    if not np.allclose(centres[labels.astype(int)], means[distances.argmin(axis=1)], atol=1e-3):
        raise Wrong("each centre must be the mean of its cluster")
"""
_DISTANCES = """    theirs, least = np.asarray(got[{n}])[:, 1], distances.min(axis=1)
    if not any(np.allclose(theirs, each, atol=1e-3) for each in (least, least**2)):
        raise Wrong("the second column must hold each sample's distance to its centre")
"""
_PARTS = range(3)
_LABELS = ("{}", *(f"{{}}[{n}]" for n in _PARTS), *(f"np.asarray({{}}[{n}])[:, 0]" for n in _PARTS))


def as_random_draw(design: Design, probed: Probed) -> Design | None:
    """For rows that are picked from the data, or drawn within its range."""
    for data in _matrices(design):
        opening = replace(design, own_check=_DRAWN.format(data=data))
        if (found := _with_those_that_hold(opening, _OF_DRAWN, probed)) != opening:
            return found
    return None


def as_settled_clusters(design: Design, probed: Probed) -> tuple[Design, Probed] | None:
    """For clusters that are found by moving centres from a random start."""
    arguments = probed[0][1][0].inputs.args
    counts = [name for name, value in arguments.items() if isinstance(value, int | np.integer)]
    # The reference may lose a cluster too, so its own number of them is the last resort.
    for names, data, labels in product((counts, [""]), _matrices(design), _LABELS):
        judges = [_clustered(design, data, labels, name) for name in names]
        tried = [(judge, [x for x in probed if _holds(judge, [x])]) for judge in judges]
        judge, kept = max(tried, key=lambda pair: len(pair[1]), default=(design, []))
        if len(kept) > 1:
            further = [each.format(n=n) for each in (_CENTRES, _DISTANCES) for n in _PARTS]
            return _with_those_that_hold(judge, further, kept), kept
    return None


def _clustered(design: Design, data: str, labels: str, count: str) -> Design:
    """`count` is the argument that says how many clusters there are, if any does."""
    source = _CLUSTERED.format(
        parameters=", ".join(filter(None, (data, count))),
        data=data,
        labels=labels.format("got"),
        wanted=count or f"len(np.unique({labels.format('expected')}))",
    )
    return replace(design, own_check=source)


def _matrices(design: Design) -> list[str]:
    return [name for name, recipe in design.args.items() if recipe.form == "matrix"]


def _with_those_that_hold(design: Design, statements: Iterable[str], probed: Probed) -> Design:
    for statement in statements:
        longer = replace(design, own_check=design.own_check + statement)
        design = longer if _holds(longer, probed) else design
    return design


def _holds(design: Design, probed: Probed) -> bool:
    return all(
        accepts(design, value, draw.value, draw.inputs)
        for _, draws in probed
        for draw in draws
        for value in (draw.value, *draw.reseeded)
    )
