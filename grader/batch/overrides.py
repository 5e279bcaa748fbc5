"""`overrides.csv`: the instructor's corrections. We make it once, and then only read it."""

import unicodedata
from pathlib import Path

from msgspec import Struct

from grader.batch.intake.handin import Student
from grader.course.course import Course
from grader.errors import GraderError
from grader.gradebook.ids import IdMatcher
from grader.gradebook.table import Table, read_table
from grader.text import say

HEADINGS = ("student", "level", "score", "comment")


class Override(Struct):
    score: float | None
    comment: str


def read_overrides(
    path: Path, course: Course, students: list[Student]
) -> dict[str, dict[str, Override]]:
    """By student, then by level."""
    table = read_table(str(path), path.read_bytes())
    headings, rows = table.columns_and_rows(table.header_row(HEADINGS), HEADINGS, HEADINGS[:3])
    matcher = IdMatcher(student.id for student in students)
    # A row written for one of them may be older than the other's handing in.
    in_full = {
        each.id_and_name: each.id
        for each in students
        if each.shares_id and not each.on_roster and " " not in each.id
    }
    aliases = {alias: each.id for each in students for alias in each.aliases}
    found: dict[str, dict[str, Override]] = {}
    for row in rows:
        cells = dict(zip(headings, map(str.strip, table.rows[row]), strict=False))
        if not any(cells.values()):
            continue
        id = table.id_at(row, headings.index("student"))
        if (student := matcher.find(id)) in in_full.values():
            raise table.error(row, f"two students used the id {id}. Add a space and the name.")
        student = (
            student or in_full.get(id) or aliases.get(id) or matcher.find(id.partition(" ")[0])
        )
        if not student:
            raise table.error(row, f"the class has no student {id}. --roster adds absent ones.")
        try:
            exercise = course.one(cells.get("level", ""))
            score = _score(cells.get("score", ""), exercise.spec.points)
        except GraderError as error:
            raise table.error(row, error.args[0] if len(error.args) == 1 else str(error)) from None
        if exercise.id in found.setdefault(student, {}):
            raise table.error(row, f"{id} has two rows for {exercise.id}. Keep one.")
        found[student][exercise.id] = Override(score, _comment(table, row, headings))
    return found


def _comment(table: Table, row: int, headings: tuple[str, ...]) -> str:
    """With whatever spilt into unheaded columns, as an unquoted comma makes it."""
    if "comment" not in headings:
        return ""
    first = headings.index("comment")
    cells = table.rows[row][first : first + 1 if any(headings[first + 1 :]) else None]
    return table.delimiter.join(cells).strip(f" {table.delimiter}")


def _score(text: str, points: float) -> float | None:
    try:
        score = float(unicodedata.normalize("NFKC", text).replace(",", ".")) if text else None
    except ValueError:
        score = -1
    if score is not None and not 0 <= score <= points:
        cause = say(
            "the score must be a number from 0 to {points:g}, not {text}.", points=points, text=text
        )
        raise GraderError(cause)
    return score
