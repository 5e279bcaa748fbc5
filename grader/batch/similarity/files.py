"""The results folder's similarity page and sheet."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from grader.batch.record import Record
from grader.batch.similarity.answers import Answer, people_of
from grader.batch.similarity.likeness import Likenesses, likenesses
from grader.course.course import Course
from grader.gradebook.table import Value, as_csv
from grader.report.pages import render_page
from grader.text import Language

# Programs read this sheet, so a new column goes at the end.
_COLUMNS = "level student other similarity group student_name other_name identical"


class SimilarityFiles(NamedTuple):
    files: dict[str, bytes | str]  # by name
    findings: int  # how many groups, for the class page


def similarity_files(
    course: Course, records: Sequence[Record], levels: Sequence[str], language: Language
) -> SimilarityFiles:
    people = people_of([record.student for record in records])
    answers: dict[str, list[Answer]] = {level: [] for level in levels}
    for record in records:
        for result in record.results:
            if result.exercise in answers:
                made = record.fingerprints.get(result.exercise)
                answers[result.exercise].append(Answer(people[record.student.id], result, made))
    alike = {x: found for x in levels if (found := likenesses(course.exercises[x], answers[x]))}
    files: dict[str, bytes | str] = {
        "similarity.html": render_page("similarity.html", language, alike=alike),
        "similarity.csv": as_csv([_COLUMNS.split(), *_rows(alike)]),
    }
    return SimilarityFiles(files, sum(len(found.groups) for found in alike.values()))


def _rows(alike: Mapping[str, Likenesses]) -> Iterator[list[Value]]:
    for level, found in alike.items():
        for number, group in enumerate(found.groups, 1):
            for one, other, share, is_identical in group.links:
                identical = "yes" if is_identical else "no"
                names = one.name, other.name
                yield [level, one.id, other.id, round(share, 3), number, *names, identical]
