"""What a class's staff must know about the levels that it uses: changed, broken or missing."""

from collections import Counter
from dataclasses import dataclass

from django.db.models import Count

from grader.course.course import Course
from grader.course.exercise import Exercise
from grader.errors import CourseError
from grader.judge.grader import Grader
from grader.text import Text
from grader.web.models import AssignedLevel, Attempt, BrokenLevel, Classroom, Member
from grader.web.units import units_of


@dataclass
class Trouble:
    level: str
    title: Text
    is_lost: bool  # the course being served lacks it
    cause: str  # why it cannot be graded, if it cannot
    stale: int  # attempts that were scored on an earlier version
    failed: int  # attempts on which the grader failed


def troubles_in(classroom: Classroom) -> list[Trouble]:
    """For the levels that are assigned, or that its students have worked on."""
    students = classroom.members.filter(role=Member.Role.STUDENT, status=Member.Status.ACTIVE)
    attempts = Attempt.objects.filter(member__in=students, samples_only=False)
    versions = attempts.values_list("level", "digest", "verdict").annotate(Count("level"))
    items = [item for unit in units_of(classroom) for item in unit.items]
    digests = {item.level: item.column.digest for item in items}
    used = {item.level for item in items if item.unit.assignment}
    stale, failed = Counter[str](), Counter[str]()
    for level, digest, verdict, count in versions:
        used.add(level)
        if verdict == "grader-error":
            failed[level] += count
        elif verdict not in ("", Attempt.TO_BE_MARKED) and digest != digests.get(level):
            stale[level] += count
    broken = {
        x.level: x.cause for x in BrokenLevel.objects.all() if x.digest == digests.get(x.level)
    }
    found = {
        x.level: Trouble(
            x.level,
            x.column.title,
            not x.exercise,
            broken.get(x.level, ""),
            stale[x.level],
            failed[x.level],
        )
        for x in items
        if x.level in used
    }
    return [
        each for each in found.values() if each.is_lost or each.cause or each.stale or each.failed
    ]


class Checker:
    """In a worker: finds out that a level is broken before a student does."""

    def __init__(self) -> None:
        self._checked: dict[str, str] = {}  # each level's digest at the time
        self._course: Course | None = None
        self._attempted: set[str] = set()

    def check_levels_in_use(self, grader: Grader) -> None:
        course = grader.course
        if course is not self._course:  # only an edit can break a level that has been attempted
            self._attempted = set(Attempt.objects.values_list("level", flat=True).distinct())
            self._course = course
        assigned = AssignedLevel.objects.filter(assignment__classroom__archived=False)
        in_use = self._attempted.union(assigned.values_list("level", flat=True).distinct())
        for exercise in course.exercises.values():
            if exercise.id in in_use and self._checked.get(exercise.id) != exercise.digest:
                _check(grader, exercise)
                self._checked[exercise.id] = exercise.digest


def _check(grader: Grader, exercise: Exercise) -> None:
    try:
        if exercise.kind.is_automatic:
            grader.key(exercise)
    except CourseError as error:
        found = {"digest": exercise.digest, "cause": str(error)}
        BrokenLevel.objects.update_or_create(level=exercise.id, defaults=found)
    else:
        if (mended := BrokenLevel.objects.filter(level=exercise.id)).exists():
            mended.delete()
