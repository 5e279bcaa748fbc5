"""Faults of an exercise that no verdict shows."""

import ast
import difflib
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from grader.course.author_code import blamed_on
from grader.course.cases import hidden_cases
from grader.course.course import Course
from grader.course.exercise import Exercise, read_stub
from grader.course.files import read_text
from grader.course.yaml_files import Words
from grader.errors import CourseError
from grader.feedback.picture import on_the_levels_input
from grader.judge.checks import find_fault
from grader.judge.key import AnswerKey, authors_program
from grader.judge.result import Result
from grader.sandbox.child import Sandbox
from grader.sandbox.request import Outcome
from grader.submission.lexer import code_only, lex
from grader.submission.markers import emptied, find_blocks
from grader.submission.modules import ParsedModule
from grader.submission.needs import Needs
from grader.submission.source import Source, Unreadable
from grader.submission.stub import Stub
from grader.submission.syntax import is_filler, same_code
from grader.submission.tokens import tokens
from grader.text import as_text

SHARE_OF_TIME_LIMIT = 0.2
RUNS_TEXT = re.compile(r"(?<![\w.])(eval|exec|pickle\.loads?|os\.system)\(")
MIN_ANSWER_TOKENS = 12  # anything shorter turns up by chance


def slow_reference(exercise: Exercise, key: AnswerKey) -> Iterator[str]:
    limit = exercise.spec.limits.seconds
    if key.reference_seconds > SHARE_OF_TIME_LIMIT * limit:
        yield (
            f"{exercise.reference_path}: takes {key.reference_seconds:.2f} s on one case, over a "
            f"fifth of the time limit of {limit:g} s. Raise limits.seconds, or use smaller cases"
        )


def unacceptable_examples(exercise: Exercise, key: AnswerKey) -> Iterator[str]:
    """A sample's `expect` is shown to students as right, so its check must take it."""
    for case, expected in zip(key.cases, key.expected, strict=True):
        is_by_value = case.check and not (case.hidden or case.judges_files_or_figures)
        if is_by_value and (
            fault := find_fault(exercise, case, Outcome("returned", expected), expected)
        ):
            sample = f'sample "{case.name}"'
            yield f"{exercise.spec_path}: the check refuses {sample}: {fault.message}"


def unrepeatable_cases(exercise: Exercise, key: AnswerKey) -> Iterator[str]:
    first = {case.name: case.request for case in key.cases if case.generator}
    if name := next((x.name for x in hidden_cases(exercise) if x.request != first[x.name]), None):
        yield f'{exercise.hidden_path}: case "{name}" differs from run to run. Draw only from `rng`'


def ungraded_blocks(exercise: Exercise, key: AnswerKey) -> Iterator[str]:
    if exercise.kind.is_script or not exercise.kind.has_inputs:
        return
    named = {word for case in key.cases for word in re.findall(r"\w+", case.script)}
    solved = Stub(authors_program(exercise, exercise.reference_path).source.text)
    module = ParsedModule(Source(solved.text), solved.statements)
    needs = Needs([module])
    needs.add_names(module, named.intersection(exercise.entries))
    for name in sorted(
        exercise.stub.with_blocks.difference(*(x.names.bound for x in needs.statements))
    ):
        yield f"{exercise.spec_path}: no case runs the block in {name}. See `entry` and `call`"


def broken_plot(sandbox: Sandbox, exercise: Exercise, key: AnswerKey) -> Iterator[str]:
    path = exercise.folder / "plot.py"
    with blamed_on(path):
        if (
            path.exists()
            and key.reference
            and not on_the_levels_input(sandbox, exercise, key.reference, True)
        ):
            yield f"{path}: has no @plot, or the reference fails on its inputs"


def clashing_given_files(course: Course, exercise: Exercise) -> Iterator[str]:
    """In a workspace, a chapter's levels and their given files share one folder."""
    for other in course.exercises.values() if exercise.given else ():
        if other.chapter == exercise.chapter:
            taken = {f"{other.name}{suffix}": None for suffix in (".py", ".md", ".html")}
            for name, data in (taken | other.given).items():
                if exercise.given.get(name, data) != data:
                    path = exercise.folder / "given" / name
                    yield f"{path}: in a workspace, {other.id} has another file of this name"


def drift(exercise: Exercise, path: Path) -> Iterator[str]:
    stub, reference = read_stub(path), read_text(exercise.reference_path)
    if find_blocks(lex(reference)):
        try:
            ours, theirs = (Stub(emptied(text)).tree.body for text in (stub.text, reference))
        except Unreadable as error:
            raise CourseError(exercise.reference_path, str(error.message)) from None
        differs = not same_code(ours, theirs)
    else:  # with no markers, only the signatures and whole helpers can be compared
        solved = Stub(reference)
        helpers = [
            (one.node, other.node)
            for one in stub.statements
            for other in solved.statements
            if one.is_definition and one.names.bound & other.names.bound - stub.with_blocks
        ]
        differs = not all(same_code(*pair) for pair in helpers) or any(
            list(stub.parameters(name) or ()) != list(solved.parameters(name) or ())
            for name in exercise.entries
            if name in stub.defined
        )
    if differs:
        yield f"{path}: has drifted from reference.py: they differ outside the Begin/End blocks"


def given_away(course: Course, exercise: Exercise, path: Path) -> Iterator[str]:
    """Other levels' answers in a stub or a task page, under any names."""
    text = read_text(path)
    code = "\n".join(re.findall(r"(?s)```\w*\n(.*?)```", text)) if path.suffix == ".md" else text
    here = _spelling(code)
    allowed = set()
    for other in (x for id, x in course.exercises.items() if id in exercise.spec.builds_on):
        with suppress(CourseError):
            allowed.update(_answers(other))  # a third level may have a block for the same code
    for other in course.exercises.values():
        if other.id in (exercise.id, *exercise.spec.builds_on):
            continue
        with suppress(CourseError):  # that level's own verification reports it
            is_copied = any(answer in here for answer in set(_answers(other)) - allowed)
            if is_copied or _implements(path, other):
                yield (
                    f"{path}: contains the answer to {other.id}. Leave a block to paste it into, "
                    f"or allow it in the spec with `builds_on: [{other.id}]`"
                )


def unknown_builds_on(course: Course, exercise: Exercise) -> Iterator[str]:
    others = [id for id in course.exercises if id != exercise.id]
    for id in exercise.spec.builds_on:
        if id not in others:
            close = difflib.get_close_matches(id, others, 1, cutoff=0.5)
            advice = f"; did you mean {close[0]}?" if close else ""
            yield f"{exercise.spec_path}: `builds_on` names {id}, which is no other level{advice}"


def _spelling(code: str) -> str:
    return f" {' '.join(token.text for token in tokens(code))} "


@cache
def _answers(exercise: Exercise) -> list[str]:
    lines = lex(read_text(exercise.reference_path))
    blocks = ["\n".join(x.text for x in lines[start:stop]) for start, stop in find_blocks(lines)]
    # Without its first `name =` or `return`, which a copy is likely to change.
    spellings = [re.sub(r"^ (v =|return)", "", _spelling(block)) for block in blocks]
    return [each for each in spellings if each.count(" ") > MIN_ANSWER_TOKENS]


def _implements(path: Path, other: Exercise) -> bool:
    """Whether a stub comes with a finished function of that level's name and parameters."""
    if path.suffix != ".py" or not any(name in read_text(path) for name in other.entries):
        return False
    stub = read_stub(path)
    return any(
        isinstance(node, ast.FunctionDef)
        and node.name in set(other.entries) - stub.with_blocks
        and len(node.args.args) == len(other.stub.parameters(node.name) or ())
        and not all(map(is_filler, node.body))
        for node in stub.tree.body
    )


def missing_translations(exercise: Exercise) -> Iterator[str]:
    """A course can demand Chinese throughout. Otherwise, what was begun must be finished."""
    spec, folder = exercise.spec, exercise.folder
    demanded = "zh" in exercise.course.languages
    if not (demanded or exercise.title.zh or (folder / "task.zh.md").exists()):
        return
    words: list[tuple[str, Words]] = [("the title", spec.title)]
    words += [(f"hint {n}", hint) for n, hint in enumerate(spec.hints, 1)]
    for n, question in enumerate(spec.questions, 1):
        words += [(f"question {n}", each) for each in (question.text, *question.options)]
    if demanded:
        words += [(f"sample {n}'s name", x.name) for n, x in enumerate(spec.samples, 1) if x.name]
    for what, text in words:
        if not (as_text(text).en and as_text(text).zh):
            yield f"{exercise.spec_path}: {what} needs a translation: write {{en: …, zh: …}}"
    pages = ("task.md", "task.zh.md")
    files = pages if demanded or any((folder / name).exists() for name in pages) else ()
    for name in (*files, *["stub.zh.py"] * demanded):
        if not (folder / name).exists():
            yield f"{folder / name}: this translation is missing"
    for answer in exercise.wrong_answers():
        if (demanded or answer.mistake) and not (answer.mistake.en and answer.mistake.zh):
            yield f"{answer.path}: needs `# mistake:` and its translation, `# mistake.zh:`"
    for generator in exercise.generators if demanded else ():
        if not generator.zh:
            name = generator.function.__name__
            yield f"{exercise.hidden_path}: {name} needs a translation: @case(zh=…)"


def misleading_report(result: Result) -> str | None:
    for case in result.cases:
        if (
            case.verdict == "wrong"
            and case.detail
            and case.detail.expected == case.detail.actual != ""
        ):
            return (
                f'its report on "{case.title}" shows the same text as expected and as actual. '
                "Have the check pass the right result to `Wrong(..., expected=...)`"
            )
    return None


def tests_that_run_text(exercise: Exercise) -> Iterator[str]:
    """Tests run outside the jail, so they must not run what a student's code returns."""
    for path in exercise.folder.glob("*.py") if not exercise.kind.has_inputs else ():
        if not path.name.startswith("stub.") and (
            found := RUNS_TEXT.search(code_only(read_text(path)))
        ):
            yield f"{path}: uses {found[1]}, which could run a student's text outside the jail"
