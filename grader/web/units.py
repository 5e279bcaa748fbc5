"""A class's levels, arranged into its assignments and its chapters for practice."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from django.urls import reverse

from grader.course.exercise import Exercise
from grader.course.spec import DEFAULT_POINTS, Criterion
from grader.errors import CourseError
from grader.gradebook.book import Column
from grader.gradebook.columns import column_of
from grader.text import Text, joined
from grader.web.courses import current_course
from grader.web.models import Assignment, Attempt, Classroom, Work
from grader.web.terms import Terms


@dataclass(eq=False)
class Unit:
    """An assignment, or a chapter's practice levels."""

    classroom: Classroom
    key: str  # in addresses: the assignment's number, or the chapter's id and a slash
    title: Text
    assignment: Assignment | None = None
    terms: Terms = field(default_factory=Terms)  # for a student with no extension
    is_practice: bool = False  # its levels are open with no assignment
    items: list["Item"] = field(default_factory=list)

    @cached_property
    def exam(self) -> Assignment | None:
        return self.assignment if self.assignment and self.assignment.is_exam else None

    @cached_property
    def homework(self) -> Assignment | None:
        return None if self.exam else self.assignment

    @property
    def points(self) -> float:
        return sum(item.column.points for item in self.items)


@dataclass(eq=False)
class Item:
    """A level in a unit. A class may have the same level as homework and in several exams."""

    unit: Unit
    level: str
    exercise: Exercise | None  # None while the course being served lacks it
    column: Column
    is_readable: bool  # false if it is lost or its spec is broken: no mark is settled then

    @cached_property
    def exam_id(self) -> int | None:
        return self.unit.exam.pk if self.unit.exam else None

    @cached_property
    def is_automatic(self) -> bool:
        return not self.exercise or self.exercise.is_automatic

    @cached_property
    def best_attempt_counts(self) -> bool:
        with suppress(CourseError):  # a broken level is flagged elsewhere
            return not self.exercise or self.exercise.kind.best_attempt_counts
        return True

    @property
    def rubric(self) -> list[Criterion]:
        return self.exercise.spec.rubric if self.exercise and not self.is_automatic else []

    @property
    def full_title(self) -> Text:
        return joined([self.unit.title, self.column.title], " · ")

    @property
    def fields(self) -> dict[str, Any]:
        """What tells its attempts and work from those of other items."""
        return {"level": self.level, "exam_id": self.exam_id}

    def url(self, name: str, **more: int) -> str:
        exam = {"exam": self.exam_id} if self.exam_id else {}
        where = {"classroom": self.unit.classroom.pk, "level": self.level, **exam, **more}
        return reverse(name, kwargs=where)


def units_of(classroom: Classroom) -> list[Unit]:
    """The assignments by deadline, and then what is left of each chapter."""
    course = current_course()
    place = {id: number for number, id in enumerate(course.exercises)}
    in_homework: set[str] = set()
    units = []
    for each in classroom.assignments.prefetch_related("levels"):
        unit = Unit(classroom, str(each.pk), Text(each.title), each, Terms.of(each))
        levels = each.level_ids
        if not each.is_exam:
            levels -= in_homework
            in_homework |= levels
        for level in sorted(levels, key=lambda id: (place.get(id, len(place)), id)):
            _add(unit, level, course.exercises.get(level))
        units.append(unit)

    reserved = {chapter.id for chapter in course.spec.chapters if not chapter.practice}
    chapters: dict[str, Unit] = {}
    for exercise in (each for each in course.exercises.values() if each.id not in in_homework):
        if (id := exercise.chapter) not in chapters:
            is_open = classroom.practice and id not in reserved
            chapters[id] = Unit(classroom, f"{id}/", course.chapter_title(id), is_practice=is_open)
        _add(chapters[id], exercise.id, exercise)
    return [*units, *chapters.values()]


def _add(unit: Unit, level: str, exercise: Exercise | None) -> None:
    readable = exercise if exercise and exercise.has_readable_spec else None
    column = (
        column_of(readable) if readable else _remembered_column(unit.classroom, level, exercise)
    )
    if unit.exam:
        column = Column(f"{unit.key}:{level}", column.title, column.points, column.digest)
    unit.items.append(Item(unit, level, exercise, column, bool(readable)))


def _remembered_column(classroom: Classroom, level: str, exercise: Exercise | None) -> Column:
    """It has the points that its scores were last given out of."""
    whose = {"member__classroom": classroom, "level": level}
    attempts = Attempt.objects.filter(**whose).exclude(score=None).order_by("pk")
    marks = Work.objects.filter(**whose).exclude(manual_out_of=None).order_by("marked")
    points = (
        attempts.values_list("out_of", flat=True).last()
        or marks.values_list("manual_out_of", flat=True).last()
    )
    return Column(level, Text(level), points or DEFAULT_POINTS, exercise.digest if exercise else "")
