"""Writing a workspace. It copies by name what is public, so nothing else can slip in."""

import shutil
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from grader.course import spec
from grader.course.course import Course
from grader.course.exercise import Exercise
from grader.judge.grader import Grader
from grader.judge.key import AnswerKey
from grader.judge.run import Options
from grader.report import task_page
from grader.sandbox.child import Sandbox
from grader.text import Language
from grader.workspace.requirements import requirements
from grader.workspace.standalone import make_standalone, refuse_to_replace_work
from grader.workspace.workspace import Workspace
from grader.writing import write_files

_PUBLIC = ("stub.py", "stub.??.py", "task.md", "task.??.md", "check.py", "plot.py")


class Started(NamedTuple):
    stubs: list[Path]  # those that were written now
    unknown_libraries: list[str]  # that levels import, but that the workspace cannot install


def start(
    workspace: Workspace,
    course: Course,
    exercises: list[Exercise],
    sandbox: Sandbox,
    language: Language,
) -> Started:
    """Writes a workspace, or brings one up to date. Existing work is left as it is."""
    refuse_to_replace_work(workspace, exercises)
    grader = Grader(course, sandbox, Options(samples_only=True))
    texts = [exercise.task(language) for exercise in exercises]
    with ThreadPoolExecutor(1) as background:
        # Making the keys is mostly waiting for the sandbox, and drawing formulas is slow. So they
        # are drawn meanwhile, and the task pages below find them in the cache.
        background.map(task_page.as_html, texts)
        keys = [grader.key(exercise) for exercise in exercises]  # a broken level stops it here
    for exercise, key in zip(exercises, keys, strict=True):
        private = workspace.private / "exercises" / exercise.id
        _hand_out(exercise.given, private / "given", workspace.work_file(exercise).parent)
        _copy_public_part(exercise, key, private)
        if exercise.kind.is_script and key.cases:  # so that it can be run by hand too
            _hand_out(key.cases[0].files, private / "given", workspace.work_file(exercise).parent)
    _write_course(course, workspace.private / "exercises")
    with workspace.changing_progress() as progress:
        progress.language = language
    written = []
    for exercise in workspace.course.select(each.id for each in exercises):
        work = workspace.work_file(exercise)
        work.parent.mkdir(parents=True, exist_ok=True)
        work.with_suffix(".html").write_text(task_page.as_page(exercise, language), "utf-8")
        # Not replaced: it may have a student's notes in it.
        _create(work.with_suffix(".md"), task_page.markdown(exercise, language))
        if exercise.is_automatic and _create(work, exercise.starter(language)):
            written.append(work)
    needed = requirements(workspace.course, course)
    make_standalone(workspace, needed.lines, language)
    return Started(written, needed.unknown)


def _create(path: Path, text: str) -> bool:
    with suppress(FileExistsError), path.open("x", encoding="utf-8") as file:
        file.write(text)
        return True
    return False


def _hand_out(files: Mapping[str, bytes], handed_out_before: Path, folder: Path) -> None:
    """A copy that the student has changed is their work, and stays."""
    for name, data in files.items():
        path, before = folder / name, handed_out_before / name
        if not path.exists() or (before.exists() and before.read_bytes() == path.read_bytes()):
            write_files(folder, {name: data})


def _copy_public_part(exercise: Exercise, key: AnswerKey, target: Path) -> None:
    shutil.rmtree(target, ignore_errors=True)
    target.mkdir(parents=True)
    for path in (path for pattern in _PUBLIC for path in exercise.folder.glob(pattern)):
        shutil.copyfile(path, target / path.name)
    given = {f"given/{name}": data for name, data in exercise.given.items()}
    write_files(target, given | exercise.kind.public_files())
    samples = exercise.kind.public_samples(key.cases, key.expected)
    private_check = exercise.spec.private_check or bool(
        exercise.hidden("check") and not exercise.public("check")
    )
    public = replace(exercise.spec, samples=samples, private_check=private_check)
    (target / "exercise.yaml").write_text(spec.dump(public), encoding="utf-8")


def _write_course(course: Course, target: Path) -> None:
    present = [each for each in course.exercises.values() if (target / each.id).exists()]
    public = replace(course.spec_for(present), seed=0)
    (target / "course.yaml").write_text(spec.dump(public), encoding="utf-8")
