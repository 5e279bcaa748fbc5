"""Ordinary pytest and unittest files. Each test is a case: see `grader.proxy`."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property, reduce
from itertools import combinations
from operator import or_
from typing import Any

import msgspec
from msgspec import UNSET

from grader.course.cases import Case, seed_for
from grader.course.files import files_under, read_text
from grader.course.kinds.base import Kind, section
from grader.course.kinds.reading_tests import first_marked_hidden, words_used_by
from grader.course.needed_files import needed_files, tree_of
from grader.course.spec import Sample
from grader.errors import CourseError
from grader.proxy.messages import CALLABLE, Collected, Report, Shared, Suite, Test
from grader.proxy.run import TestRun
from grader.sandbox.protocol import MAX_PRINTED_BYTES
from grader.sandbox.request import Outcome
from grader.sandbox.session import Session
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
        return {x: tree_of(y) for x, y in self.suite.files.items() if x.endswith(".py")}

    @property
    def _hidden_among_samples(self) -> str:
        return first_marked_hidden(tree_of(self.suite.files.get(SAMPLES, b"")))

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
            ran = []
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
                    ran.append((test, not (is_visible and may_show), report.shared or Shared()))
        # Code can print what it reads, so a visible test gets no file that only hidden ones pass.
        for_visible = reduce(or_, (shared for _, hidden, shared in ran if not hidden), Shared())
        for_hidden = reduce(or_, (shared for *_, shared in ran), Shared())
        for test, hidden, _ in ran:
            yield self._case(test, hidden, shared=for_hidden if hidden else for_visible)

    def _case(
        self, test: Test, hidden: bool, expect: Any = UNSET, shared: Shared | None = None
    ) -> Case:
        files = shared and [sorted(shared.passed), sorted(shared.changed)]
        return Case(
            Text(test.title, test.zh),
            hidden,
            "",
            secret={"id": test.id, "source": test.source, "files": files},
            seed=seed_for("tests", self.exercise.id) % 2**63,
            weight=1.0 if test.weight is None else test.weight,
            always_counts=test.weight is not None or test.id.startswith(HIDDEN),
            expect=expect,
            given=self.exercise.given,
            printed_bytes=MAX_PRINTED_BYTES,
        )

    # Running and judging.

    def run(self, session: Session, case: Case) -> Outcome:
        id, files = case.secret["id"], case.secret["files"]
        allowed = Shared(*map(set, files)) if files else None  # a workspace's files are all public
        while (outcome := self._run_in(session, case).run(id, allowed)).status == "restart":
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
        file, *_, name = id.partition("[")[0].split("::")
        others = {SAMPLES, HIDDEN, *self.exercise.given} - {file}
        return words_used_by(name, (y for x, y in self._trees.items() if x not in others))

    def is_same_mistake(self, got: Any, other: Any) -> bool:
        return bool(got.get("failure") == other.get("failure"))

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
    if name == "files":
        return say("the code changes a file that it should leave as it is")
    if name == "class":
        return say("a class must make objects of its own, not plain values")
    return say("the result is an object of your own class, where the test expects a plain value")
