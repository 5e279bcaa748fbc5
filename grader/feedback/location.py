"""Finding the faulty line, by trying small changes on the student's own code.

Only the line is told, never the change. The changed code runs on public inputs alone.
"""

import ast
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice

from msgspec.structs import replace as with_fields

from grader.feedback.experiments import Experiments, Trial
from grader.feedback.repairs import repairs
from grader.judge.running import run_case, session_for
from grader.submission import syntax
from grader.submission.mutations import variants
from grader.submission.program import Program, build_program
from grader.submission.source import Source, Unreadable
from grader.text import Text, say

MAX_CHANGES, MAX_LINES = 200, 3
SHARE_OF_BUDGET = 1
MAX_CHARS = 30_000  # each change is compiled afresh
CONFIRMING_DRAWS = 4  # from each generator
# A change may make a loop endless. It gets this many times what the student's own code took.
PATIENCE, LEAST_SECONDS = 10, 0.15

Change = tuple[ast.expr | ast.stmt, str]  # a node, and the text to put in its place


def faulty_line(experiments: Experiments) -> Text | None:
    source = experiments.run.program.source
    # A fault in a module of their own could be cancelled by a change to a line that is right.
    has_modules = experiments.run.program.sources.keys() - experiments.exercise.given.keys()
    has_fresh_inputs = next(experiments.fresh(1), None)
    if (
        has_modules
        or not has_fresh_inputs
        or not experiments.failures
        or len(source.text) > MAX_CHARS
    ):
        return None
    judge, limit = _Judge(experiments), experiments.limit_for(SHARE_OF_BUDGET)
    lines: list[int] = []
    # Two faults can cancel, so several lines may do. The further repairs are only a last resort.
    for changes in _changes(experiments):
        for node, text in islice(changes, MAX_CHANGES):
            if experiments.seconds > limit or len(lines) == MAX_LINES:
                break
            if node.lineno not in lines and judge.is_right(_spliced(source.text, node, text)):
                lines.append(node.lineno)
        if lines:
            return _sentence(source, sorted(lines))
    return None


def _sentence(source: Source, lines: list[int]) -> Text:
    first, *others = map(source.where, lines)
    for other in others:
        first = say("{one} or {other}", one=first, other=other)
    return say(
        "Look at {where}: one small change there makes your code right on the samples "
        "and on new inputs.\n    {code}",
        where=first,
        code="\n    ".join(source.line(number)[:200] for number in lines),
    )


def _changes(experiments: Experiments) -> tuple[Iterator[Change], Iterator[Change]]:
    """Those that `verify --mutate` knows, and further ones. A line that raised comes first."""
    program, stub = experiments.run.program, experiments.exercise.stub
    tree = syntax.parse(program.source.text)
    parents = {child: node for node in ast.walk(tree) for child in ast.iter_child_nodes(node)}
    given = {line.text.strip() for line in stub.lines}
    needed = enumerate(program.code.split("\n"), 1)
    own = {n for n, x in needed if x.strip() and x.strip() not in given and program.source.place(n)}
    raised_in = {frame.line for each in experiments.failures for frame in each.outcome.frames}
    nodes = [x for x in parents if isinstance(x, ast.expr | ast.stmt) and x.lineno in own]
    nodes.sort(key=lambda node: (node.lineno not in raised_in, node.lineno, node.col_offset))
    known = ((node, _written(x)) for node in nodes for x in variants(node, parents[node]))
    return known, repairs(nodes, parents)


def _written(node: ast.AST) -> str:
    text = ast.unparse(node)
    return text if isinstance(node, ast.stmt | ast.Slice) else f"({text})"


def _spliced(text: str, node: ast.expr | ast.stmt, new: str) -> str:
    lines = [line.encode() for line in text.split("\n")]  # the tree counts bytes
    assert node.end_lineno
    before = lines[node.lineno - 1][: node.col_offset]
    if new.startswith("\n"):  # a statement that brings its own indentation
        before, new = b"", new[1:]
    middle = before + new.encode() + lines[node.end_lineno - 1][node.end_col_offset :]
    return b"\n".join([*lines[: node.lineno - 1], middle, *lines[node.end_lineno :]]).decode()


class _Judge:
    def __init__(self, experiments: Experiments) -> None:
        self._experiments, self._exercise = experiments, experiments.exercise
        # A trial that rejects a change moves to the front, where it rejects most of the others.
        self._trials = sorted(
            experiments.survey, key=lambda x: (x.passed, x.case.request.input_bytes)
        )
        longest = max(each.outcome.seconds for each in self._trials)
        longest = max(longest, experiments.run.key.reference_seconds)
        seconds = min(max(PATIENCE * longest, LEAST_SECONDS), self._exercise.spec.limits.seconds)
        self._limits = with_fields(self._exercise.spec.limits, seconds=seconds)

    def is_right(self, text: str) -> bool:
        program = self._built(text)
        if not program or not program.attempted or program.forbidden_uses:
            return False
        exercise, experiments = self._exercise, self._experiments
        with session_for(
            experiments.sandbox,
            exercise.demands,
            program.readings[-1],
            self._limits,
            exercise.course.old_numpy,
        ) as session:
            trials = chain(list(self._trials), self._further_trials())
            runs = ((each, run_case(session, exercise, each.case)) for each in trials)
            failed = next(
                (x for x, got in runs if not experiments.is_right(x.case, got, x.expected)), None
            )
        experiments.seconds_on_changed_code += session.seconds
        self._trials.sort(key=lambda each: each is not failed)
        return failed is None

    def _further_trials(self) -> Iterator[Trial]:
        tried = {each.case for each in self._trials}
        for case in self._experiments.fresh(CONFIRMING_DRAWS):
            if case not in tried and (ours := self._experiments.expected_on(case)):
                yield Trial(case, ours.value, ours, True)

    def _built(self, text: str) -> Program | None:
        original = self._experiments.run.program
        try:
            source = replace(original.source, text=text, places=None)
            return build_program(source, self._exercise.demands)
        except Unreadable:
            return None
