"""Whether a level can be passed without solving it.

Three cheats are tried: a constant, an echo of an input, and an object equal to everything. The
first two need no child, since their results are known, and each is dropped at its first failure.
"""

import re
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from itertools import compress, repeat
from operator import itemgetter
from typing import Any

import numpy as np

from grader.course.cases import Case
from grader.course.exercise import Exercise
from grader.judge import scoring
from grader.judge.checks import find_fault
from grader.judge.key import AnswerKey
from grader.judge.result import CaseResult
from grader.judge.running import open_session, program_for, run_case, run_cases
from grader.sandbox.child import Sandbox
from grader.sandbox.request import Outcome
from grader.submission.encodings import decode
from grader.submission.files import Submission
from grader.values.arrays import numeric
from grader.values.show import show

# It cannot leave the child, so it passes only where a case's `call` does the comparing.
_EQUAL_TO_EVERYTHING = """\
class _Anything:
    def _yes(self, *_): return True
    def _itself(self, *_, **__): return self
    __eq__ = __lt__ = __le__ = __gt__ = __ge__ = __contains__ = __bool__ = _yes
    __call__ = __getitem__ = __sub__ = __rsub__ = __abs__ = __round__ = _itself
    def __ne__(self, other): return False
    def __hash__(self): return 0
    def __iter__(self): return iter(())
    def __getattr__(self, name):
        if name.startswith("_"): raise AttributeError(name)
        return self
"""
# What every function of a cheat returns, on a level of ordinary tests.
_RESULTS = {f"always gives {each}": each for each in ("None", "True", "False", "0")} | {
    "only gives back its argument": "args[0]",
    "gives an object that is equal to everything": "_Anything()",
}


@dataclass(frozen=True)
class _Target:
    """A case that a cheat has to pass."""

    case: Case
    expected: Any
    right: Outcome  # of one call, with what the reference wrote and drew if that is judged


# What a cheat does, in words, and its outcome for one call of a case.
_Cheat = tuple[Callable[[], str], Callable[[_Target], Outcome]]


def cheats_that_pass(sandbox: Sandbox, exercise: Exercise, key: AnswerKey) -> Iterator[str]:
    if not exercise.kind.is_tried_with_cheats or not key.reference:
        return
    if not exercise.kind.has_inputs:
        yield from _that_pass_the_tests(sandbox, exercise, key)
        return
    every = _targets(sandbox, exercise, key)
    groups = [_that_decide(exercise, group) for group in _by_entry(exercise, every)]
    deciding = [target for group in groups for target in group]
    cases = "case" if len(deciding) == len(every) else "hidden case"
    if _passed_by_equality(sandbox, exercise, key, deciding):
        yield (
            f"{exercise.spec_path}: an object that is equal to everything passes every {cases}. "
            "Do not compare in `call`: end it with the result, and leave that to the grader"
        )
    elif all(found := [_first_to_pass(exercise, group, every) for group in groups]):
        yield (
            f"{exercise.hidden_path}: every {cases} is passed by an answer that "
            f"{', or '.join(dict.fromkeys(found))}. Add hidden cases on which that is wrong"
            + (", or make the check stricter" if any(x.case.check for x in deciding) else "")
        )


def best_guess(sandbox: Sandbox, exercise: Exercise, key: AnswerKey) -> tuple[float, str]:
    """The largest share of the points that a guess earns, and what that guess does.

    Some constant passes any one case, so a hidden result counts as a guess only if it passes two.
    """
    if not (exercise.kind.is_tried_with_cheats and key.reference):
        return 0.0, ""
    if not exercise.kind.has_inputs:
        return _best_on_the_tests(sandbox, exercise, key)
    every = _targets(sandbox, exercise, key)
    hidden = [target for target in every if target.case.hidden]
    if not hidden or exercise.spec.scoring == "all-or-nothing":
        return 0.0, ""
    samples = [target for target in every if not target.case.hidden]
    best = []
    for group in _by_entry(exercise, hidden):
        obvious = [*_numbers(exercise), *_constants(samples)]
        obvious += [*_echoes(exercise, group), *_fillers(group)]
        tried = [(x, 1) for x in obvious] + [(x, 2) for x in _constants(group)]
        earned: list[tuple[float, Callable[[], str]]] = [(0.0, str)]
        for (words, answer), fewest in tried:
            passed = [target for target in group if _passes(exercise, target, answer(target))]
            if len(passed) >= fewest:
                earned.append((sum(target.case.weight for target in passed), words))
        best.append(max(earned, key=lambda each: each[0]))
    share = sum(weight for weight, _ in best) / sum(target.case.weight for target in hidden)
    return share, ", or ".join(dict.fromkeys(words() for weight, words in best if weight))


def _that_pass_the_tests(sandbox: Sandbox, exercise: Exercise, key: AnswerKey) -> Iterator[str]:
    """A cheat need not pass the tests that are worth nothing, unless one failure costs all."""
    needs_all = exercise.spec.scoring == "all-or-nothing"
    counts = [needs_all or each.points > 0 for each in _marked(exercise, key, repeat(True))]
    tests = "test" if all(counts) else "test that has points"
    for words, result in _RESULTS.items():
        with closing(_passes_with(sandbox, exercise, key, result)) as passes:
            if all(compress(passes, counts)):
                yield f"{exercise.folder}: every {tests} is passed by an answer that {words}"
                return


def _best_on_the_tests(sandbox: Sandbox, exercise: Exercise, key: AnswerKey) -> tuple[float, str]:
    def share(result: str) -> float:
        cases = _marked(exercise, key, list(_passes_with(sandbox, exercise, key, result)))
        return scoring.score(exercise.spec, cases) / exercise.spec.points

    return max(((share(result), words) for words, result in _RESULTS.items()), key=itemgetter(0))


def _passes_with(
    sandbox: Sandbox, exercise: Exercise, key: AnswerKey, result: str
) -> Generator[bool, None, None]:
    """What a test expects is not known, so here each cheat is a program, and is run."""
    functions = (f"def {x}(*args, **named):\n    return {result}\n" for x in exercise.entries)
    text = _EQUAL_TO_EVERYTHING + "".join(functions)
    reading = program_for(exercise, Submission("", text.encode())).readings[0]
    with open_session(sandbox, exercise, reading) as session:
        outcomes = run_cases(session, exercise, key.cases)
        for case, expected, got in zip(key.cases, key.expected, outcomes, strict=True):
            yield bool(
                got and got.status == "returned" and not find_fault(exercise, case, got, expected)
            )


def _marked(exercise: Exercise, key: AnswerKey, passes: Iterable[bool]) -> list[CaseResult]:
    marked = [
        CaseResult(case.title, case.hidden, "passed" if has_passed else "wrong")
        for case, has_passed in zip(key.cases, passes, strict=False)
    ]
    scoring.share_points(exercise.spec, key.cases, marked)
    return marked


def _that_decide(exercise: Exercise, targets: list[_Target]) -> list[_Target]:
    """Hidden cases alone give nearly all the points. But some constant passes any single case."""
    hidden = [target for target in targets if target.case.hidden]
    return hidden if len(hidden) > 1 and exercise.spec.scoring == "weighted" else targets


def _targets(sandbox: Sandbox, exercise: Exercise, key: AnswerKey) -> list[_Target]:
    assert key.reference
    targets = []
    with open_session(sandbox, exercise, key.reference) as session:
        for case, expected in zip(key.cases, key.expected, strict=True):
            # The key keeps no files or figures, so for those the reference runs again.
            is_rerun = case.judges_files_or_figures
            outcome = run_case(session, exercise, case) if is_rerun else Outcome("returned")
            is_list_of_calls = case.draws and isinstance(expected, list) and expected
            value = expected[0] if is_list_of_calls else expected
            targets.append(_Target(case, expected, replace(outcome, value=value)))
    return targets


def _by_entry(exercise: Exercise, targets: list[_Target]) -> list[list[_Target]]:
    """Each of a level's functions could cheat in a way of its own."""
    groups: dict[frozenset[str], list[_Target]] = {}
    for each in targets:
        called = frozenset(re.findall(r"\w+", each.case.script)).intersection(exercise.entries)
        groups.setdefault(called, []).append(each)
    return list(groups.values())


def _first_to_pass(exercise: Exercise, targets: list[_Target], every: list[_Target]) -> str:
    """What that cheat does, or nothing if none passes."""
    for words, answer in (*_constants(every), *_echoes(exercise, targets), *_fillers(targets)):
        if all(_passes(exercise, target, answer(target)) for target in targets):
            return words()
    return ""


def _passes(exercise: Exercise, target: _Target, outcome: Outcome) -> bool:
    if target.case.draws:
        outcome = replace(outcome, value=[outcome.value] * target.case.draws)
    return not find_fault(exercise, target.case, outcome, target.expected)


def _numbers(exercise: Exercise) -> Iterator[_Cheat]:
    for number in (0, 1, -1, 0.5):
        outcome = Outcome("returned", str(number) if exercise.kind.is_script else number)
        yield partial("always gives {}".format, number), partial(lambda same, _: same, outcome)


def _constants(targets: list[_Target]) -> Iterator[_Cheat]:
    def words(target: _Target) -> str:
        if target.case.judges_files_or_figures:
            return f'always does what is right for "{target.case.name}"'
        return f"always gives {show(target.right.value, 60)}"

    for target in targets:
        yield partial(words, target), partial(lambda right, _: right, target.right)


def _echoes(exercise: Exercise, targets: list[_Target]) -> Iterator[_Cheat]:
    def inputs(case: Case) -> dict[str, Any]:
        if not exercise.kind.is_script:
            return {f"its argument `{name}`": value for name, value in case.args.items()}
        files = {f"the file {name}": decode(data) for name, data in case.files.items()}
        return {"its input": case.stdin, **files}

    def echo(name: str, target: _Target) -> Outcome:
        return Outcome("returned", given[target.case][name])

    given = {target.case: inputs(target.case) for target in targets}
    for name in given[targets[0].case]:
        if all(name in each for each in given.values()):
            yield partial("only gives back {}".format, name), partial(echo, name)


def _fillers(targets: list[_Target]) -> Iterator[_Cheat]:
    """The commonest number or label, as often as the case needs it."""
    counts: Counter[Any] = Counter()
    for target in targets:
        if (cells := _cells(target.right.value)) is None:
            return
        counts.update(cells.ravel()[:1000].tolist())

    def filled(item: Any, target: _Target) -> Outcome:
        return Outcome("returned", np.full(np.shape(target.right.value), item))

    for item, _ in counts.most_common(1):
        yield partial("fills its result with {}".format, show(item, 60)), partial(filled, item)


def _cells(value: Any) -> np.ndarray | None:
    is_text = isinstance(value, list) and all(isinstance(x, str) for x in value)
    cells = np.array(value) if is_text or isinstance(value, np.ndarray) else numeric(value)
    return cells if cells is not None and cells.ndim else None


def _passed_by_equality(
    sandbox: Sandbox, exercise: Exercise, key: AnswerKey, targets: list[_Target]
) -> bool:
    assert key.reference
    if not exercise.entries:
        return False
    opening = _EQUAL_TO_EVERYTHING + "".join(f"{x} = _Anything()\n" for x in exercise.entries)
    with open_session(sandbox, exercise, key.reference) as session:
        for target in targets:
            case = replace(target.case, script=opening + target.case.script)
            outcome = run_case(session, exercise, case)
            if outcome.status != "returned" or find_fault(exercise, case, outcome, target.expected):
                return False
    return True
