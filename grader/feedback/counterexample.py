"""A small input on which an answer fails, found without touching a hidden case."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import islice
from typing import Any

from grader.course.cases import Case
from grader.feedback import shrink
from grader.feedback.experiments import Experiments, Trial
from grader.judge.details import detail_of
from grader.judge.result import Counterexample
from grader.judge.run import Run
from grader.judge.verdicts import judge_case

DRAWS_EACH = 12
MAX_DRAWS = 60
ROWS_TO_SETTLE_FOR = 8
CANDIDATES_PER_RUN = 15  # asking whether inputs are valid is far cheaper than running them
SHARE_OF_BUDGET = 0.5


def search(experiments: Experiments) -> Trial | None:
    return _Search(experiments).run()


def described(found: Trial, run: Run) -> Counterexample:
    facts = (run.exercise, found.case, found.expected, found.outcome, run.program)
    judged, kind = judge_case(*facts), run.exercise.kind
    return Counterexample(
        judged.message,
        judged.detail or detail_of(*facts),
        kind.snippet(found.case),
        size_of(found)[0],
        kind.own_input(found.case),
    )


def size_of(trial: Trial) -> tuple[int, int]:
    """Its rows, and its items."""
    values = _parts(trial.case)
    return shrink.rows(values), shrink.size(values)


def _parts(case: Case) -> dict[str, Any]:
    """What can be cut: the arguments, and the lines of the input and of each file."""
    files = {f"/{name}": data.splitlines(keepends=True) for name, data in case.files.items()}
    stdin = {"": case.stdin.splitlines(keepends=True)} if case.stdin else {}
    return {**case.args, **files, **stdin}


def _with_parts(case: Case, parts: dict[str, Any]) -> Case:
    return replace(
        case,
        args={name: parts[name] for name in case.args},
        files={name: b"".join(parts[f"/{name}"]) for name in case.files},
        stdin="".join(parts.get("", [])),
    )


class _Search:
    def __init__(self, experiments: Experiments) -> None:
        self._experiments, self._exercise = experiments, experiments.exercise
        self._runs_left = float(self._exercise.spec.search)
        self._seconds_limit = experiments.limit_for(SHARE_OF_BUDGET)

    def run(self) -> Trial | None:
        best: Trial | None = None
        for case in islice(self._experiments.fresh(DRAWS_EACH), MAX_DRAWS):
            if self._is_spent():
                break
            can_shrink = bool(self._exercise.hidden("valid") and not case.secret)
            if failure := self._failure_on(case):
                failure = self._shrunk(failure) if can_shrink else failure
                best = min(best or failure, failure, key=size_of)
                if size_of(best)[0] <= ROWS_TO_SETTLE_FOR:
                    break
                self._runs_left -= 0 if can_shrink else self._exercise.spec.search // 5
        return best

    def _is_spent(self) -> bool:
        return self._runs_left <= 0 or self._experiments.is_past(self._seconds_limit)

    def _shrunk(self, failure: Trial) -> Trial:
        while better := self._first_failure(failure, shrink.smaller(_parts(failure.case))):
            failure = better
        self._runs_left = max(self._runs_left, 0) + 2  # always worth trying
        rounded = self._first_failure(failure, shrink.rounder(_parts(failure.case)))
        self._runs_left -= 2
        return rounded or failure

    def _first_failure(self, failure: Trial, candidates: Iterable[dict[str, Any]]) -> Trial | None:
        for parts in candidates:
            if self._is_spent():
                break
            self._runs_left -= 1 / CANDIDATES_PER_RUN
            case = _with_parts(failure.case, parts)
            found = self._experiments.is_fair(case) and self._failure_on(case)
            # A crash on some degenerate input would be another fault than the one that was found.
            if found and found.outcome.status == failure.outcome.status:
                return found
        return None

    def _failure_on(self, case: Case) -> Trial | None:
        self._runs_left -= 1
        trial = self._experiments.attempt(case)
        return None if not trial or trial.passed else trial
