"""Checking a student's own file or folder against the samples."""

from pathlib import Path

from grader.course.exercise import Exercise
from grader.course.identify import Identifier
from grader.errors import GraderError
from grader.feedback.explain import Explainer
from grader.judge.matched import results_that_count
from grader.judge.result import Result
from grader.resources import COMMAND
from grader.submission.files import Submission
from grader.text import say
from grader.workspace.workspace import Workspace


def check(explainer: Explainer, path: Path, wanted: list[Exercise]) -> list[Result]:
    """Of a folder, the levels that have been begun; if none has, the first."""
    course, grade = explainer.grader.course, explainer.grade_and_explain
    if path.is_file():
        return _check_files(explainer, [path], wanted, named_directly=True)
    if (workspace := Workspace.around(path)) and workspace.holds(path):
        files = {workspace.work_file(e): e for e in wanted or course.exercises.values()}
        results = [
            grade(exercise, Submission.read(file))
            for file, exercise in files.items()
            if file.is_relative_to(path.resolve()) and file.exists()
        ]
    else:
        found = sorted(file for pattern in ("*.py", "*.ipynb") for file in path.glob(pattern))
        results = _check_files(explainer, found, wanted, named_directly=False)
    if not results and workspace and wanted:
        words = say(
            "Its file is gone. Run: {grade} reset {level}", grade=COMMAND, level=wanted[0].id
        )
        raise GraderError(words)
    if not results and workspace:
        raise GraderError(say("There is no answer to check in {path}.", path=path))
    if not results:
        raise GraderError(say("This is not a workspace. Go into yours, or run: grade start FOLDER"))
    return [result for result in results if result.verdict != "unattempted"] or results[:1]


def _check_files(
    explainer: Explainer, paths: list[Path], wanted: list[Exercise], named_directly: bool
) -> list[Result]:
    submissions = [Submission.read(path) for path in paths]
    identifier = Identifier(explainer.grader.course, wanted)
    results: list[Result] = []
    for match in identifier.identify_all(submissions, map(str, paths) if named_directly else ()):
        results += results_that_count(match, wanted, explainer.grade_and_explain).values()
        if match.doubt:
            results.append(explainer.grader.unmatched(match.submission, match.doubt))
    return results
