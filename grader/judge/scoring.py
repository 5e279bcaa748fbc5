"""Case verdicts -> a score."""

import math

from grader.course.cases import Case
from grader.course.spec import Spec
from grader.judge.result import CaseResult

FAILED_SAMPLE_CAP = 0.9


def share_points(spec: Spec, cases: list[Case], judged: list[CaseResult]) -> None:
    """Set what each case is worth. Samples are worth nothing, unless they are all that there is."""
    any_hidden = any((case.hidden or case.always_counts) and case.weight for case in cases)
    weights = [
        case.weight if case.hidden or case.always_counts or not any_hidden else 0.0
        for case in cases
    ]
    total = sum(weights)
    for each, weight in zip(judged, weights, strict=True):
        each.points = spec.points * weight / total


def score(spec: Spec, cases: list[CaseResult]) -> float:
    failed = [case for case in cases if case.verdict != "passed"]
    if not failed:
        return spec.points
    if spec.scoring == "all-or-nothing":
        return 0.0
    earned = math.fsum(case.earned for case in cases)
    if spec.scoring == "weighted" and any(not case.hidden for case in failed):
        earned = min(earned, FAILED_SAMPLE_CAP * spec.points)
    return short_of(spec.points, earned)


def points_for(share: float, points: float) -> float:
    """A share of some other number of points than the level was marked out of."""
    return short_of(points, share * points) if 0 < share < 1 else round(share * points, 2)


def short_of(points: float, earned: float) -> float:
    """Rounded to hundredths, but never up to the full points."""
    return max(0.0, min(round(earned, 2), round(points - 0.01, 2)))
