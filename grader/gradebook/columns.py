"""A level as a column of the gradebook."""

from functools import lru_cache

from grader.course.exercise import Exercise
from grader.gradebook.book import Column
from grader.judge.grader import blank_result
from grader.text import Text


@lru_cache(maxsize=1024)
def column_of(exercise: Exercise) -> Column:
    """A level whose spec is broken still gets one, so that the other columns can be shown."""
    blank = blank_result(exercise, "")
    return Column(exercise.id, blank.title or Text(exercise.id), blank.max_score, exercise.digest)
