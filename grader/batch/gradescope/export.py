"""Making the autograder's zip."""

import zipfile
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

import msgspec

from grader.batch.gradescope.requirements import requirements
from grader.batch.gradescope.settings import FILE_NAME, Settings
from grader.course import spec
from grader.course.course import Course
from grader.course.exercise import Exercise
from grader.resources import PACKAGE, TEMPLATES


def export(
    course: Course,
    exercises: list[Exercise],
    settings: Settings,
    install: Mapping[str, str],
    target: Path,
) -> None:
    """The zip holds this very grader and these levels, so it needs no address to fetch us from."""
    modules = sorted({module for each in exercises for module in each.spec.requires})
    lists = {"requirements.txt": requirements(modules, install), "imports.txt": modules}
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for script in ("setup.sh", "run_autograder"):
            info = zipfile.ZipInfo(script)
            info.create_system, info.external_attr = 3, 0o100755 << 16
            archive.writestr(info, (TEMPLATES / "gradescope" / script).read_text(encoding="utf-8"))
        for name, lines in lists.items():
            archive.writestr(name, "".join(f"{line}\n" for line in lines))
        archive.writestr(FILE_NAME, msgspec.json.encode(settings))
        archive.writestr("course/exercises/course.yaml", spec.dump(course.spec_for(exercises)))
        for path in _files(PACKAGE, without=("bundled", "web")):
            archive.write(path, "lib/grader" / path.relative_to(PACKAGE))
        for path in _files(TEMPLATES, without=("web",)):
            archive.write(path, "lib/grader/bundled/templates" / path.relative_to(TEMPLATES))
        for path in sorted({path for each in exercises for path in _level_files(each)}):
            archive.write(path, "course" / path.relative_to(course.root))


def _level_files(exercise: Exercise) -> Iterator[Path]:
    yield from _files(exercise.folder)
    yield from exercise.files.data()
    yield from _files(exercise.solutions, without=("accepted",))
    yield from exercise.files.shared_modules
    yield from exercise.files.borrowed


def _files(folder: Path, without: Collection[str] = ()) -> Iterator[Path]:
    for path in sorted(folder.rglob("*")):
        parts = path.relative_to(folder).parts
        if path.is_file() and "__pycache__" not in parts and parts[0] not in without:
            yield path
