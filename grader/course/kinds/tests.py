"""Ordinary pytest and unittest files. Each test is a case: see `grader.proxy`."""

from __future__ import annotations

import ast
import posixpath
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from enum import IntEnum
from fnmatch import fnmatchcase
from functools import cached_property
from itertools import combinations
from pathlib import Path, PureWindowsPath
from typing import Any

import msgspec
from msgspec import UNSET

from grader.course.cases import Case, seed_for
from grader.course.files import files_under, read_text
from grader.course.kinds.base import Kind, section
from grader.course.spec import Sample
from grader.errors import CourseError
from grader.proxy.messages import CALLABLE, Collected, Report, Suite, Test
from grader.proxy.run import TestRun
from grader.sandbox.protocol import MAX_PRINTED_BYTES
from grader.sandbox.request import Outcome
from grader.sandbox.session import Session
from grader.submission.files import Helper, find_helpers
from grader.submission.indentation import parse_leniently
from grader.submission.reading import read_source
from grader.submission.source import Unreadable
from grader.text import Text, as_text, say
from grader.values.show import MAX_CHARS, clipped
from grader.values.wrong import Wrong

SAMPLES, HIDDEN = "test_samples.py", "test_hidden.py"
_NOT_FOR_TESTS = ("exercise.yaml", "stub.", "task.", "given/")
_MOVE_IT = "{} is marked as hidden, but students get the whole of this file. Move it to " + HIDDEN


class NeedsCallbacks(CourseError):
    """The tests pass the code a function, and the spec does not allow that."""


class Tests(Kind):
    optional_keys = ("module", "callbacks", "entry")
    has_inputs = False

    @property
    def module(self) -> str:
        return self.spec.module or self.exercise.name.replace("-", "_")

    @property
    def _listed(self) -> list[str]:
        return [self.spec.entry] if isinstance(self.spec.entry, str) else self.spec.entry

    def entries(self) -> list[str]:
        stub = self.exercise.stub
        return self._listed or sorted(stub.with_blocks & stub.defined or stub.with_blocks)

    @cached_property
    def suite(self) -> Suite:
        exercise = self.exercise
        beside = {
            x.relative_to(exercise.folder).as_posix(): x for x in files_under(exercise.folder)
        }
        files = {x: y.read_bytes() for x, y in beside.items() if not x.startswith(_NOT_FOR_TESTS)}
        # Not what the stub imports, or `import *` would let the student choose what `pytest` is.
        own = (each.names.bound for each in exercise.stub.statements if not each.is_import)
        exported = sorted({*self.entries()}.union(*own))
        classes = [x.name for x in exercise.stub.tree.body if isinstance(x, ast.ClassDef)]
        return Suite(
            exercise.digest,
            exercise.given | files,
            self.module,
            exported,
            classes,
            self.spec.callbacks,
            sorted(files.keys() - exercise.given.keys()),
            # A sample can show its random numbers, so those owe nothing to the course's seed.
            {HIDDEN: seed_for("tests", exercise.course.seed, exercise.id) % 2**63},
        )

    @cached_property
    def _trees(self) -> dict[str, ast.Module]:
        return {x: _tree_of(y) for x, y in self.suite.files.items() if x.endswith(".py")}

    @property
    def _hidden_among_samples(self) -> str:
        """The first test or class of the samples' file that a decorator hides."""
        tree = _tree_of(self.suite.files.get(SAMPLES, b""))
        names = {"visibility"} | {x for x, y in _aliases(tree).items() if y == "visibility"}
        for node in _with_members(tree.body):
            for call in (x for x in getattr(node, "decorator_list", ()) if isinstance(x, ast.Call)):
                name, _, value = ast.unparse(call).partition("(")
                if name.rpartition(".")[2] in names and "'visible'" not in value:
                    return str(vars(node)["name"])
        return ""

    # The cases. Only running the test files tells what they are, but a workspace's spec lists them.

    def samples(self) -> list[Case]:
        return [
            self._case(
                Test(
                    x.args["id"],
                    str(as_text(x.name)),
                    x.args["source"],
                    None,
                    True,
                    as_text(x.name).zh,
                ),
                False,
                x.expect,
            )
            for x in self.spec.samples
        ]

    def cases(self, samples_only: bool, open_reference: Callable[[], Session] | None) -> list[Case]:
        if not open_reference:
            return self.samples()
        files = [x for x in (SAMPLES, HIDDEN)[: 1 if samples_only else 2] if x in self.suite.files]
        if not files and not samples_only:
            raise CourseError(self.exercise.spec_path, f"needs a {SAMPLES} or a {HIDDEN} beside it")
        if name := self._hidden_among_samples:
            raise CourseError(self.exercise.folder / SAMPLES, _MOVE_IT.format(name))
        found = [case for file in files for case in self._cases_in(file, open_reference)]
        if not any(case.weight for case in found):
            found = [replace(case, weight=1.0) for case in found]
        return sorted(found, key=lambda case: case.hidden)

    def public_samples(self, cases: list[Case], expected: list[Any]) -> list[Sample]:
        """Without the digests of the reference's variables, from which answers can be guessed."""
        return [
            Sample(
                case.title,
                {"id": case.secret["id"], "source": case.secret["source"]},
                {key: value for key, value in report.items() if key != "constants"},
            )
            for case, report in zip(cases, expected, strict=True)
        ]

    def public_files(self) -> dict[str, bytes]:
        """The sample tests, with the modules that they import and the data files that they name."""
        files = {name: self.suite.files[name] for name in self.suite.private if name != HIDDEN}
        own = {x: files[x] for x in (SAMPLES, "conftest.py") if x in files and SAMPLES in files}
        needed = needed_files([*own.values()], self.exercise.folder, files.__contains__, None)
        return own | needed

    def _cases_in(self, file: str, open_reference: Callable[[], Session]) -> Iterator[Case]:
        """Without the tests that are skipped for the reference too."""
        path = self.exercise.folder / file
        with open_reference() as session:
            opening = self._case(Test("", "", "", None, None), hidden=True)
            found = self._run_in(session, opening).collect(file, lists_tests=True)
            if isinstance(found, Collected) and found.obstacle == "callbacks":
                raise NeedsCallbacks(path, f"cannot be collected: {found.error}")
            if isinstance(found, Outcome) or found.error or not found.tests:
                cause = (
                    found.status if isinstance(found, Outcome) else found.error or "it has no tests"
                )
                raise CourseError(path, f"cannot be collected: {cause}")
            for test in found.tests:
                if file == SAMPLES and test.is_visible is False:
                    raise CourseError(path, _MOVE_IT.format(test.title))
                report = self._run_in(session, opening).run(test.id).value or Report()
                if report.obstacle == "callbacks":
                    raise NeedsCallbacks(path, f"in {test.title}, {report.failure}")
                if report.spared:  # the tests would read that file, whatever the code wrote
                    cause = f"changes {report.spared[0]}, which is one of the tests' own files"
                    advice = "Remove that file if it is an old result, or else move it to given/"
                    raise CourseError(self.exercise.reference_path, f"{cause}. {advice}")
                if not report.was_skipped:
                    # Code that was given something as the file was imported could print it.
                    may_show = file == SAMPLES or not found.has_called
                    is_visible = file == SAMPLES if test.is_visible is None else test.is_visible
                    yield self._case(test, hidden=not (is_visible and may_show))

    def _case(self, test: Test, hidden: bool, expect: Any = UNSET) -> Case:
        return Case(
            Text(test.title, test.zh),
            hidden,
            "",
            secret={"id": test.id, "source": test.source},
            seed=seed_for("tests", self.exercise.id) % 2**63,
            weight=1.0 if test.weight is None else test.weight,
            always_counts=test.weight is not None or test.id.startswith(HIDDEN),
            expect=expect,
            given=self.exercise.given,
            printed_bytes=MAX_PRINTED_BYTES,
        )

    # Running and judging.

    def run(self, session: Session, case: Case) -> Outcome:
        while (outcome := self._run_in(session, case).run(case.secret["id"])).status == "restart":
            pass
        if isinstance(outcome.value, Report):
            outcome.value = msgspec.to_builtins(outcome.value)
        return outcome

    def _run_in(self, session: Session, case: Case) -> TestRun:
        if not isinstance(run := session.companion, TestRun) or run.is_over:
            session.companion = run = TestRun(
                session, self.suite, case.request, session.call_seconds
            )
        session.has_seen_hidden |= case.hidden
        return run

    def compare(self, case: Case, got: Any, expected: Any) -> None:
        theirs = msgspec.convert(got, Report)
        if theirs.obstacle == "pickle":
            file = case.secret["id"].partition("::")[0]
            raise CourseError(self.exercise.folder / file, theirs.failure)
        if theirs.failure:
            raise Wrong(Text(theirs.failure))
        ours = msgspec.convert(expected, Report)
        if liberties := sorted(set(theirs.liberties) - set(ours.liberties)):
            raise Wrong(_about_liberty(liberties[0]), stage="type")
        for comparison, answers in theirs.decoys.items():
            refused = [x for x, is_equal in ours.decoys.get(comparison, {}).items() if not is_equal]
            if len(refused) > 1 and all(answers.get(each) for each in refused):
                raise Wrong(say("your == calls objects equal that are not"))
        constants = [x for x, y in ours.constants.items() if not y.startswith(CALLABLE)]
        functions = ours.constants.keys() - constants
        # A variable that the spec lists is an answer, and two answers may well be the same.
        shared = (x for x in constants if x in theirs.constants and x not in self._listed)
        for one, other in combinations(shared, 2):
            is_merged = theirs.constants[one] == theirs.constants[other]
            if is_merged and ours.constants[one] != ours.constants[other]:
                used = self._words_of(case.secret["id"])
                # Where a constant may be what a call should give, no other may pass for it.
                if len(used & {one, other}) >= (1 if used & functions else 2):
                    raise Wrong(
                        say("{one} and {other} must have different values", one=one, other=other)
                    )

    def _words_of(self, id: str) -> set[str]:
        """The names that a test may use: its own, and those of all the code that tests share."""
        file, *_, name = id.partition("[")[0].split("::")
        words = set[str]()
        others = {SAMPLES, HIDDEN, *self.exercise.given} - {file}
        for tree in (tree for each, tree in self._trees.items() if each not in others):
            for node in _with_members(tree.body):
                title = getattr(node, "name", "")
                if isinstance(node, ast.ClassDef):
                    parts: list[ast.AST] = [*node.decorator_list]
                elif isinstance(node, ast.Import | ast.ImportFrom):
                    parts = []
                else:
                    parts = [] if title.startswith("test") and title != name else [node]
                words.update(*(re.findall(r"\w+", ast.unparse(each)) for each in parts))
            words |= {original for alias, original in _aliases(tree).items() if alias in words}
        return words

    def is_same_mistake(self, got: Any, other: Any) -> bool:
        return bool(got.get("failure") == other.get("failure"))

    def advice(self, exception: str) -> Text:
        if exception == "EOFError":
            return say("Nobody is at the keyboard: use the function's arguments, not input().")
        return Text()

    # Showing.

    def show_input(self, case: Case, limit: int = MAX_CHARS, exact: bool = False) -> str:
        return clipped(case.secret["source"], limit)

    def show_result(self, case: Case, value: Any, is_one_call: bool = False) -> str:
        return ""

    def show_whole(self, value: Any, limit: int) -> str:
        return ""

    def own_input(self, case: Case) -> str:
        return ""

    def task_page_parts(self) -> Iterator[Text]:
        if SAMPLES in self.suite.files and not self._hidden_among_samples:
            yield section(say("Sample tests"))
            yield Text(f"````python\n{read_text(self.exercise.folder / SAMPLES).rstrip()}\n````")
        yield from self._rule_parts()


def _about_liberty(name: str) -> Text:
    if name == "changes":
        return say("the code changes an argument that it should leave as it is")
    if name == "class":
        return say("a class must make objects of its own, not plain values")
    return say("the result is an object of your own class, where the test expects a plain value")


def _tree_of(code: bytes) -> ast.Module:
    with suppress(Unreadable):  # that is reported when the file is run
        return parse_leniently(read_source("", code))[1]
    return ast.Module([], [])


def _with_members(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    for node in body:
        yield node
        yield from _with_members(node.body) if isinstance(node, ast.ClassDef) else ()


def _aliases(tree: ast.Module) -> dict[str, str]:
    return {x.asname: x.name for x in ast.walk(tree) if isinstance(x, ast.alias) and x.asname}


# Which of the files beside some code it needs. Workspaces and `grade new` all go by this.


class _Naming(IntEnum):
    """How closely some code names a file."""

    BY_FOLDER = 1
    BY_PATTERN = 2
    IN_FULL = 3


def needed_files(
    codes: Sequence[bytes],
    folder: Path,
    is_on_offer: Callable[[str], bool] = bool,
    hidden: Sequence[bytes] | None = (),
) -> dict[str, bytes]:
    """The modules that the code imports, and the files whose paths it or those modules spell out.

    A folder or a pattern such as `data/*.csv` brings its data files too, except those that the
    `hidden` code names more closely. If `hidden` is None, it brings none.
    """

    def is_usable(name: str) -> bool:
        is_litter = any(part.startswith((".", "__pycache__")) for part in name.split("/"))
        # A notebook may be a solved one.
        return not (is_litter or name.endswith(".ipynb")) and is_on_offer(name)

    def module_at(name: str) -> Helper | None:
        is_there = is_usable(name) and (folder / name).is_file()
        return Helper(name, (folder / name).read_bytes()) if is_there else None

    def named_by(codes: Sequence[bytes]) -> dict[str, _Naming]:
        modules = {
            x: y.data for code in codes for x, y in find_helpers("", code, module_at).items()
        }
        paths = _paths_in(list(map(_tree_of, [*codes, *modules.values()])))
        named = dict(sorted(_files_at(paths, folder)))  # of two namings, the closer comes last
        return named | dict.fromkeys(modules, _Naming.IN_FULL)

    closest = named_by([*codes, *hidden]) if hidden else {}
    return {
        name: (folder / name).read_bytes()
        for name, naming in sorted(named_by(codes).items())
        if naming == _Naming.IN_FULL or (hidden is not None and naming >= closest.get(name, 0))
        if is_usable(name)
    }


def _paths_in(trees: list[ast.Module]) -> set[str]:
    """Every string, joined with the others of its path. A star stands for what is not known."""
    nodes = [node for tree in trees for node in ast.walk(tree)]
    assigned = {x.targets[0]: x.value for x in nodes if isinstance(x, ast.Assign)}
    values: dict[str, list[ast.expr | None]] = {}
    for node in nodes:
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            values.setdefault(node.id, []).append(assigned.get(node))
        elif isinstance(node, ast.arg):
            values.setdefault(node.arg, []).append(None)
    variables = {name: each[0] for name, each in values.items() if each[0] and len(each) == 1}
    texts: dict[ast.AST, str] = {}
    pieces: set[ast.AST] = set()

    def joined(separator: str, *parts: ast.AST) -> str:
        pieces.update(parts)
        return separator.join(map(text_of, parts))[:300]

    def text_of(node: ast.AST) -> str:
        if node in texts:
            return texts[node]
        text = texts[node] = "*"  # a variable may be defined by itself
        match node:
            case ast.Constant(str() as literal):
                text = literal[:300]
            case ast.Name(name, ast.Load()) if name in variables:
                text = joined("", variables[name])
            case ast.JoinedStr(parts):
                text = joined("", *parts)
            case ast.FormattedValue(value):
                text = joined("", value)
            case ast.BinOp(left, ast.Add() | ast.Div() as operator, right):
                text = joined("/" * isinstance(operator, ast.Div), left, right)
            case ast.Call(ast.Attribute(owner, "join" | "joinpath" | "glob" | "Path"), args):
                text = joined("/", owner, *args)
            case ast.Call(ast.Name("join" | "Path"), args):
                text = joined("/", *args)
        texts[node] = text
        return text

    for node in reversed(nodes):  # the parts come first, which keeps the recursion shallow
        text_of(node)
    whole = {text for node, text in texts.items() if node not in pieces}
    starred = (re.sub(r"(\*|\{\w*\}|%\d*[sd])+", "*", x.replace("\\", "/")) for x in whole)
    # An unknown beginning is taken to be the folder of the code itself.
    paths = {posixpath.normpath(re.sub(r"^(\*/*)+", "", each)) for each in starred}
    return {x for x in paths if x != "." and is_inside(x)}


def _files_at(paths: set[str], folder: Path) -> Iterator[tuple[str, _Naming]]:
    def existing(names: Iterable[str], is_there: Callable[[Path], bool]) -> Iterator[str]:
        for name in filter(None, names):
            with suppress(OSError):  # a string need not be fit for a path
                yield from [name] * is_there(folder / name)

    tops = {x: x.partition("*")[0].rpartition("/")[0] if "*" in x else x for x in paths}
    folders = set(existing(tops.values(), Path.is_dir))
    for path, top in tops.items():
        # A name that leads nowhere by itself may be meant for one of the folders that are named.
        found = list(existing([path], Path.is_file))
        found = found or list(existing((f"{each}/{path}" for each in folders), Path.is_file))
        yield from ((x, _Naming.BY_PATTERN if found[1:] else _Naming.IN_FULL) for x in found)
        for file in (folder / top).rglob("*") if top in folders else ():
            name = file.relative_to(folder).as_posix()
            if file.is_file() and file.suffix != ".py" and (top == path or fnmatchcase(name, path)):
                yield name, _Naming.BY_FOLDER if top == path else _Naming.BY_PATTERN


def is_inside(name: str) -> bool:
    """Whether a case's working folder can hold it."""
    return not PureWindowsPath(name).anchor and ".." not in name.split("/")
