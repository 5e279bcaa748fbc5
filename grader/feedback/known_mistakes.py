"""Recognising a level's known wrong answers by their behaviour, however they are written."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from grader.course.cases import Case
from grader.course.exercise import Exercise
from grader.errors import CourseError
from grader.judge.checks import is_accepted
from grader.judge.key import AnswerKey
from grader.judge.result import CaseResult
from grader.judge.running import open_session, program_for, run_cases
from grader.judge.verdicts import judge_case
from grader.sandbox.child import Sandbox
from grader.sandbox.request import Outcome
from grader.submission.files import Submission
from grader.submission.readings import Reading
from grader.submission.source import Unreadable
from grader.text import Text
from grader.values.compare import is_same


@dataclass(frozen=True)
class Behaviour:
    """What an answer did on one case."""

    outcome: Outcome | None
    judged: CaseResult

    @property
    def passed(self) -> bool:
        return self.judged.verdict == "passed"

    @property
    def returned(self) -> bool:
        return self.outcome is not None and self.outcome.status == "returned"

    @property
    def value(self) -> Any:
        return self.outcome and self.outcome.value

    @property
    def left(self) -> tuple[Any, ...]:
        """The files that it wrote and the figures that it drew, if the case looks at those."""
        return (self.outcome.written, self.outcome.figures) if self.outcome else ()


@dataclass(frozen=True)
class KnownMistake:
    sentence: Text
    behaviour: list[Behaviour]
    reading: Reading
    is_random: bool  # then another answer with this mistake gives other values


def known_mistakes(sandbox: Sandbox, exercise: Exercise, key: AnswerKey) -> list[KnownMistake]:
    found = []
    for answer in filter(lambda each: each.mistake, exercise.wrong_answers()):
        try:
            program = program_for(exercise, Submission.read(answer.path))
        except Unreadable as error:
            raise CourseError(answer.path, str(error.message)) from None
        if not program.attempted:
            raise CourseError(answer.path, "is no different from the stub")
        with open_session(sandbox, exercise, program.readings[0]) as session:
            outcomes = list(run_cases(session, exercise, key.cases))
        behaviour = [
            Behaviour(outcome, judge_case(exercise, case, expected, outcome, program, False))
            for case, expected, outcome in zip(key.cases, key.expected, outcomes, strict=True)
        ]
        is_random = any("random" in use.name for use in program.uses)
        found.append(KnownMistake(answer.mistake, behaviour, program.readings[0], is_random))
    return found


def recognise(
    exercise: Exercise, key: AnswerKey, theirs: Sequence[Behaviour], known: Sequence[KnownMistake]
) -> Text | None:
    """The sentence of the one mistake that explains the results. In any doubt, nothing."""
    evidence = [(each.sentence, _weigh(exercise, key, theirs, each)) for each in known]
    for sentences in (
        {sentence for sentence, weight in evidence if weight.is_exact},
        {sentence for sentence, weight in evidence if weight.is_close},
        {each.sentence for each in known if _draws_alike(key, theirs, each)},
    ):
        if sentences:
            return sentences.pop() if len(sentences) == 1 else None
    return None


@dataclass
class _Evidence:
    """Counts of the cases that either answer failed."""

    cases: int
    results: int = 0  # the same wrong result
    whole_numbers: int = 0  # of those: a count or a label can be the same by chance
    exceptions: int = 0  # or None: the same, but that says little of the reason
    differences: int = 0

    @property
    def is_exact(self) -> bool:
        if self.results:
            return not self.differences and (self.results > 1 or not self.whole_numbers)
        return not self.differences and 1 < self.exceptions < self.cases / 2

    @property
    def is_close(self) -> bool:
        """As when the same mistake meets another tie-break or another random start."""
        return self.results - self.whole_numbers >= max(2, self.differences)


def _weigh(
    exercise: Exercise, key: AnswerKey, theirs: Sequence[Behaviour], mistake: KnownMistake
) -> _Evidence:
    evidence = _Evidence(len(theirs))
    for case, one, other in zip(key.cases, theirs, mistake.behaviour, strict=True):
        if one.passed and other.passed:
            continue
        if one.judged.verdict != other.judged.verdict or not _alike(exercise, case, one, other):
            evidence.differences += 1
            if 2 * evidence.differences > evidence.cases:
                break  # the rest cannot outweigh them
        elif one.value is None and not any(one.left):
            evidence.exceptions += 1
        else:
            evidence.results += 1
            evidence.whole_numbers += isinstance(one.value, int)
    return evidence


def _alike(exercise: Exercise, case: Case, one: Behaviour, other: Behaviour) -> bool:
    if not (one.returned and other.returned):
        kinds = {each.judged.message.en.partition(":")[0] for each in (one, other)}
        return len(kinds) == 1
    if case.check and case.judges_files_or_figures and not exercise.spec.output:
        # Leaving nothing at all says nothing of the reason.
        return any(one.left) and is_same(one.left, other.left) and is_same(one.value, other.value)
    if exercise.kind.is_same_mistake(one.value, other.value):
        return True
    if other.value is None or not case.check:
        return False
    # Where several results are right, a check's objection, figures and all, stands for the value.
    objection = one.judged.message.en
    if objection == other.judged.message.en and re.search(r"\d", objection):
        return True
    # A check that goes by `expected` knows what else is the same, such as the other sign.
    return is_accepted(exercise, case, one.value, other.value)


def _draws_alike(key: AnswerKey, theirs: Sequence[Behaviour], mistake: KnownMistake) -> bool:
    """Random draws never repeat, so here it is the same objections with other figures."""

    def objections(behaviour: Sequence[Behaviour]) -> list[str]:
        return [re.sub(r"[-\d., e]+", "", each.judged.message.en) for each in behaviour]

    is_drawn = mistake.is_random and all(case.draws for case in key.cases)
    return is_drawn and objections(theirs) == objections(mistake.behaviour)
