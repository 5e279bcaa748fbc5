"""The results folder's similarity page and sheet."""

from collections.abc import Sequence
from typing import NamedTuple

from grader.batch.record import Record
from grader.batch.similarity.likeness import likenesses
from grader.course.course import Course
from grader.gradebook.table import Cell, as_csv
from grader.report.pages import render_page
from grader.text import Language


class SimilarityFiles(NamedTuple):
    files: dict[str, bytes | str]  # by name
    findings: int  # how many, for the class page


def similarity_files(
    course: Course, records: Sequence[Record], levels: Sequence[str], language: Language
) -> SimilarityFiles:
    alike = {
        level: likenesses(
            course.exercises[level],
            {x.student.id: y.code for x in records for y in x.results if y.exercise == level},
            {x.student.id: x.fingerprints[level] for x in records if level in x.fingerprints},
        )
        for level in levels
    }
    pairs: list[list[Cell]] = [
        [level, each.sides[0].who, each.sides[1].who, round(each.share, 3)]
        for level, found in alike.items()
        for each in found.pairs
    ]
    files: dict[str, bytes | str] = {
        "similarity.html": render_page("similarity.html", language, alike=alike),
        "similarity.csv": as_csv([["level", "student", "other", "similarity"], *pairs]),
    }
    return SimilarityFiles(files, len(pairs))
