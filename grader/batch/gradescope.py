"""Gradescope: making the autograder's zip, and what runs inside it."""

import json
import sys
import zipfile
from collections.abc import Iterator
from importlib.metadata import requires
from pathlib import Path

import click

from grader.batch.class_run import Plan, run_class
from grader.course import spec
from grader.course.course import Course
from grader.course.exercise import Exercise
from grader.errors import GraderError
from grader.judge.run import Options
from grader.report import terminal
from grader.report.view import view_of
from grader.resources import PACKAGE, TEMPLATES
from grader.text import Language

_LEFT_OUT = {"bundled", "web", "accepted"}


def export(course: Course, exercises: list[Exercise], language: Language, target: Path) -> None:
    """The zip holds this very grader and these levels, so it needs no address to fetch us from."""
    requirements = [each for each in requires("blockgrade") or () if "extra ==" not in each]
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as archive:
        for script in ("setup.sh", "run_autograder"):
            info = zipfile.ZipInfo(script)
            info.create_system, info.external_attr = 3, 0o100755 << 16
            archive.writestr(info, (TEMPLATES / "gradescope" / script).read_text(encoding="utf-8"))
        archive.writestr("requirements.txt", "\n".join(requirements) + "\n")
        archive.writestr("language", language)
        archive.writestr("course/exercises/course.yaml", spec.dump(course.spec_for(exercises)))
        for path in _files(PACKAGE):
            archive.write(path, "lib/grader" / path.relative_to(PACKAGE))
        for path in _files(TEMPLATES):
            archive.write(path, "lib/grader/bundled/templates" / path.relative_to(TEMPLATES))
        parts = {
            path
            for each in exercises
            for path in (*_files(each.folder), *_files(each.solutions), *each.shared_modules)
        }
        for path in sorted(parts):
            archive.write(path, "course" / path.relative_to(course.root))


def _files(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.rglob("*")):
        if path.is_file() and _is_wanted(path.relative_to(folder).parts):
            yield path


def _is_wanted(parts: tuple[str, ...]) -> bool:
    return "__pycache__" not in parts and parts[0] not in _LEFT_OUT


def run_autograder(root: Path) -> None:
    """Writes nothing if we fail: Gradescope then reports that, and records no zero."""
    source = root / "source"
    course = Course(source / "course")
    language: Language = "zh" if (source / "language").read_text() == "zh" else "en"
    options = Options(hidden_detail=False)
    paths = [root / "submission"]
    plan = Plan(
        paths,
        course.root,
        list(course.exercises),
        language=language,
        options=options,
        one_student=True,
        counterexamples=True,
    )
    results = run_class(plan, course).results
    for error in filter(None, (result.error for result in results)):
        raise GraderError(error)
    tests = [
        {
            "name": f"{view.exercise}: {view.title}",
            "score": view.score,
            "max_score": view.max_score,
            "status": "passed" if view.verdict == "passed" else "failed",
            "output": click.unstyle(terminal.render([view], language)),
            "output_format": "text",
            "name_format": "text",
            "visibility": "visible",
        }
        for view in (view_of(result, language) for result in results)
    ]
    report = {
        "score": sum(result.score or 0 for result in results),
        "output_format": "text",
        "stdout_visibility": "hidden",
        "tests": tests,
    }
    (root / "results" / "results.json").write_text(json.dumps(report, indent=2))


if __name__ == "__main__":
    try:
        run_autograder(Path(sys.argv[1]))
    except GraderError as error:
        sys.exit(f"Error: {error}")
