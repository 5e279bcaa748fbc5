"""Multiple choice. "B", "ac", "A, C" and ["A", "C"] are all ways to write an answer.

Each question is two cases: a sample, which asks only whether it is answered, and a hidden case,
which asks whether the answer is right.
"""

import re
import string
import unicodedata
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from grader.course.cases import Case
from grader.course.files import read_text
from grader.course.kinds.base import Kind, section
from grader.text import Text, as_text, say
from grader.values.wrong import Wrong

_ONE_LETTER = re.compile(r"""(?m)^(answer_\d+) *= *\[?["'][A-Za-z]["']\]? *(?:#.*)?$""")


class Choice(Kind):
    required_keys = ("questions",)
    shows_detail = False
    best_attempt_counts = False  # or one could hand in every combination
    is_tried_with_cheats = False  # its right answers are constants

    def entries(self) -> list[str]:
        return [f"answer_{n}" for n in range(1, len(self.spec.questions) + 1)]

    def samples(self) -> list[Case]:
        return self._questions(hidden=False)

    def hidden_cases(self) -> list[Case]:
        return self._questions(hidden=True)

    def compare(self, case: Case, got: Any, expected: Any) -> None:
        letters = case.secret["letters"]
        picked = _chosen(got, letters)
        if case.hidden and picked != _chosen(expected, letters):
            raise Wrong(say("that is not the right choice"))

    @cached_property
    def takes_several(self) -> list[bool]:
        """For each question. Where the reference does not plainly say, it may take several."""
        written = _ONE_LETTER.findall(read_text(self.exercise.reference_path))
        return [
            entry not in written if question.several is None else question.several
            for entry, question in zip(self.entries(), self.spec.questions, strict=True)
        ]

    def advice(self, exception: str) -> Text:
        return say('Put the letters in quotes: "A".') if exception == "NameError" else Text()

    def task_page_parts(self) -> Iterator[Text]:
        for number, question in enumerate(self.spec.questions, 1):
            yield section(say("Question {number}", number=number))
            yield as_text(question.text)
            for letter, option in zip(string.ascii_uppercase, question.options, strict=False):
                yield say("- **{letter}.** {option}", letter=letter, option=as_text(option))

    def _questions(self, hidden: bool) -> list[Case]:
        cases = []
        for number, question in enumerate(self.spec.questions, 1):
            letters = string.ascii_uppercase[: len(question.options)]
            title = (
                say("question {number}", number=number)
                if hidden
                else say("question {number} is answered", number=number)
            )
            cases.append(Case(title, hidden, f"answer_{number}", secret={"letters": letters}))
        return cases


def _chosen(answer: object, letters: str) -> set[str]:
    if isinstance(answer, list | tuple | set) and all(isinstance(item, str) for item in answer):
        answer = "".join(answer)
    text = unicodedata.normalize("NFKC", answer).upper() if isinstance(answer, str) else ""
    picked = set(re.sub(r"[\s,;、.()]", "", text))
    if not picked or not picked <= set(letters):
        message = say('answer with letters from A to {last}, in quotes: "A"', last=letters[-1])
        raise Wrong(message, stage="type")
    return picked
