"""Checking a student's own file or folder against the samples."""

from pathlib import Path

from grader.course.exercise import Exercise
from grader.errors import GraderError
from grader.feedback.explain import Explainer
from grader.judge.grader import Submission
from grader.judge.result import Result
from grader.text import say
from grader.workspace.workspace import Workspace


def check(explainer: Explainer, path: Path, wanted: list[Exercise]) -> list[Result]:
    """Of a folder, the levels that have been begun; if none has, the first."""
    grader, grade = explainer.grader, explainer.grade_and_explain
    if path.is_file():
        return grader.grade_file(Submission.read(path), wanted, grade)
    if workspace := Workspace.around(path):
        files = {workspace.work_file(e): e for e in wanted or grader.course.exercises.values()}
        results = [
            grade(exercise, Submission.read(file))
            for file, exercise in files.items()
            if file.is_relative_to(path.resolve()) and file.exists()
        ]
    else:
        found = sorted(file for pattern in ("*.py", "*.ipynb") for file in path.glob(pattern))
        results = [
            r for file in found for r in grader.grade_file(Submission.read(file), wanted, grade)
        ]
    if not results and workspace and wanted:
        raise GraderError(say("Its file is gone. Run: grade reset {level}", level=wanted[0].id))
    if not results:
        raise GraderError(say("This is not a workspace. Go into yours, or run: grade start FOLDER"))
    return [result for result in results if result.verdict != "unattempted"] or results[:1]
