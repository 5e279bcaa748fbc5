"""Which of a student's files counts for a level.

The latest attempt counts, and where nothing says which that is, the best. Two kinds of file are no
later attempt, and count only if they do better: a late one, after its penalty, and one that has the
level's function only as a step to another level's.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from grader.batch.intake.handin import File, FileStatus
from grader.batch.record import Record
from grader.course.exercise import Exercise
from grader.course.identify import Match
from grader.gradebook.book import after_penalty
from grader.judge.result import Result
from grader.text import Text, say


class Attempt(NamedTuple):
    file: File
    match: Match
    result: Result
    late: bool


def record_the_one_that_counts(
    exercise: Exercise, attempts: Sequence[Attempt], late_penalty: float, record: Record
) -> None:
    for each in attempts:
        _penalise(each, late_penalty)
    chosen = _chosen(exercise, attempts) if attempts[1:] else attempts[0]
    record.results.append(chosen.result)
    record.late += [exercise.id] * chosen.late
    if not chosen.result.score and not any(x.match.shows_work_on(exercise) for x in attempts):
        record.by_name_only.append(exercise.id)
    for other in attempts:
        path = other.file.path
        if other is chosen:
            record.statuses.append(FileStatus(path, "graded", exercise=exercise.id))
            continue
        reason = _why_not(exercise, other, chosen)
        record.statuses.append(FileStatus(path, "superseded", reason, exercise.id))
        if other.match.is_mainly_for(exercise):
            chosen.result.notes.append(
                say("{file} does not count: {reason}", file=path, reason=reason)
            )
        if other.file.batch < chosen.file.batch and _is_an_answer(exercise, other):
            record.remarks.append(
                say(
                    "{level}: {new} replaces {old}.",
                    level=exercise.id,
                    new=chosen.file.path,
                    old=path,
                )
            )


def _penalise(attempt: Attempt, percent: float) -> None:
    result = attempt.result
    if attempt.late and percent and result.score:
        result.automatic_score, result.score = result.score, after_penalty(result.score, percent)
        note = say(
            "It was late, which takes {percent:g}% off {score:g}.",
            percent=percent,
            score=result.automatic_score,
        )
        result.notes.insert(0, note)


def _chosen(exercise: Exercise, attempts: Sequence[Attempt]) -> Attempt:
    is_sound = not any(each.result.error for each in attempts)
    sign = -1 if is_sound and not exercise.kind.best_attempt_counts else 1

    def merit(each: Attempt) -> tuple[bool, float, bool]:
        is_unknown = each.result.score is None  # it may be the best
        return is_unknown, sign * (each.result.score or 0), not each.late

    groups: dict[tuple[bool, bool], list[Attempt]] = defaultdict(list)
    for each in [x for x in attempts if _is_an_answer(exercise, x)] or attempts:
        groups[not each.match.is_mainly_for(exercise), each.late].append(each)
    latest = [max(groups[key], key=lambda x: (x.file.attempt, merit(x))) for key in sorted(groups)]
    return max(latest, key=merit)


def _is_an_answer(exercise: Exercise, attempt: Attempt) -> bool:
    if attempt.result.score or attempt.result.verdict == "unattempted":
        return attempt.result.verdict != "unattempted"
    return attempt.match.has_code_for(exercise)


def _why_not(exercise: Exercise, other: Attempt, chosen: Attempt) -> Text:
    file = chosen.file.path
    if not _is_an_answer(exercise, other):
        return say("It holds no answer, and {file} does.", file=file)
    if other.late != chosen.late:
        return say("{file} counts for more.", file=file)
    if other.file.attempt < chosen.file.attempt:
        return say("{file} is a later attempt.", file=file)
    return say("{file} answers the same level, and neither is later.", file=file)
