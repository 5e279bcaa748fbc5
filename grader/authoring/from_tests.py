"""A `kind: pytest` level, from a solved file and its ordinary tests."""

import ast
import math
import sys
from pathlib import Path

from msgspec.structs import replace

from grader.authoring.stub_for_tests import names_used_by, stub_text
from grader.course import spec
from grader.course.course import Course
from grader.course.kinds.tests import HIDDEN, SAMPLES, NeedsCallbacks
from grader.course.needed_files import needed_files
from grader.errors import CourseError
from grader.judge.key import AnswerKey, build_key
from grader.sandbox.child import Sandbox
from grader.submission.files import imports_in, is_installed
from grader.submission.indentation import parse_leniently
from grader.submission.lexer import lex
from grader.submission.markers import emptied, find_blocks
from grader.submission.reading import read_source
from grader.submission.source import Unreadable

TRIAL_SECONDS = 30.0
HEADROOM = 8  # times the reference's slowest test
LEVELS_OWN = ("exercise.yaml", "stub.py", "task.md", "conftest.py", SAMPLES, HIDDEN)


def level_files(name: str, solved: Path, tests: Path) -> tuple[dict[str, bytes], str]:
    """The level's files, by their paths in its folder, and its reference."""
    (text, tree), (test_text, test_tree) = _parsed(solved), _parsed(tests)
    module = _module_of(solved, tests)
    if not (names := names_used_by(test_tree, module, tree)):
        raise CourseError(tests, f"uses nothing of {solved.name}. It should import {module}")
    made = spec.Spec(title=name, kind="pytest", module=module)
    listed = ", ".join(f"`{name}`" for name in names)
    folder = {
        "exercise.yaml": spec.dump(made),
        "stub.py": emptied(text) if find_blocks(lex(text)) else stub_text(tree, names),
        "task.md": f"## Task\n\n{ast.get_docstring(tree) or f'Complete {listed}.'}\n",
        HIDDEN: test_text,
    }
    files = {name: each.encode() for name, each in folder.items()}
    if (conftest := tests.with_name("conftest.py")).exists():
        files[conftest.name] = conftest.read_bytes()
    codes = [files[each] for each in (HIDDEN, conftest.name) if each in files]
    placed = {f"{module}.py", solved.name, tests.name, conftest.name}
    given = needed_files([text.encode()], solved.parent, lambda x: x not in placed, codes)
    placed |= given.keys()
    private = needed_files(codes, tests.parent, lambda x: x not in placed)
    for taken in sorted(private.keys() & LEVELS_OWN):
        raise CourseError(tests.with_name(taken), "has the name of a level's own file. Rename it")
    files |= {f"given/{path}": data for path, data in given.items()} | private
    return files, text


def fit_to_the_reference(root: Path, id: str, sandbox: Sandbox) -> list[str]:
    """Run the tests, give the spec what they turn out to need, and say what came of it."""
    path, written = (exercise := Course(root).one(id)).spec_path, exercise.spec

    def key_with(**changes: object) -> AnswerKey:
        trial = replace(written, limits=spec.Limits(TRIAL_SECONDS), **changes)
        path.write_text(spec.dump(trial), encoding="utf-8")
        return build_key(sandbox, Course(root).one(id))

    notes = []
    try:
        try:
            key = key_with()
        except NeedsCallbacks:
            written.callbacks = True
            notes.append(
                "The tests pass the code functions of their own, so the spec has `callbacks: "
                "true`. Students' code can call those with any arguments: see docs/tests.md."
            )
            key = key_with()
        seconds = max(written.limits.seconds, math.ceil(HEADROOM * key.reference_seconds))
        written.limits = replace(written.limits, seconds=float(seconds))
    finally:
        path.write_text(spec.dump(written), encoding="utf-8")
    hidden = sum(case.hidden for case in key.cases)
    notes.insert(
        0, f"The solved file passes all {len(key.cases)} tests, of which {hidden} are hidden."
    )
    if hidden == len(key.cases):
        notes.append("To give students samples, move a few into a test_samples.py.")
    return notes


def _parsed(path: Path) -> tuple[str, ast.Module]:
    try:
        source, tree = parse_leniently(read_source(path.name, path.read_bytes()))
    except Unreadable as error:
        raise CourseError(path, str(error.message)) from None
    return source.text, tree


def _module_of(solved: Path, tests: Path) -> str:
    """The solved file's name; or else the one module that the tests import and nobody has."""
    imported = {name.partition(".")[0] for name in imports_in(tests.name, tests.read_bytes())}
    unknown = [
        name
        for name in imported - {*sys.stdlib_module_names, "gradescope_utils"}
        if not is_installed(name) and not tests.with_name(f"{name}.py").exists()
    ]
    return unknown[0] if solved.stem not in imported and len(unknown) == 1 else solved.stem
