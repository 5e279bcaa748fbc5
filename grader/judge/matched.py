"""Grading a file on the levels that it was matched to."""

from collections.abc import Callable, Collection

from grader.course.exercise import Exercise
from grader.course.identify import Match
from grader.judge.result import Result
from grader.submission.files import Submission


def results_that_count(
    match: Match, wanted: Collection[Exercise], grade: Callable[[Exercise, Submission], Result]
) -> dict[Exercise, Result]:
    """Empty if it answers no level that is wanted. With none wanted, all are."""
    asked = [each for each in match.levels if each in wanted or not wanted]
    graded = {each: grade(each, match.submission) for each in asked}
    passed = {each for each, result in graded.items() if result.verdict == "passed"}
    return {each: result for each, result in graded.items() if match.counts_for(each, passed)}
