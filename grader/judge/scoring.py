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
    earned = math.fsum(case.points for case in cases if case.verdict == "passed")
    if spec.scoring == "weighted" and any(not case.hidden for case in failed):
        earned = min(earned, FAILED_SAMPLE_CAP * spec.points)
    return max(0.0, min(round(earned, 2), round(spec.points - 0.01, 2)))  # never rounded up to full
