"""Judging a multiple-choice answer: "B", "ac", "A, C" and ["A", "C"] are all ways to write one."""

import re
import unicodedata

from grader.text import say
from grader.values.wrong import Wrong


def chosen(answer: object, letters: str) -> set[str]:
    if isinstance(answer, list | tuple) and all(isinstance(item, str) for item in answer):
        answer = "".join(answer)
    text = unicodedata.normalize("NFKC", answer).upper() if isinstance(answer, str) else ""
    picked = set(re.sub(r"[\s,;、.()]", "", text))
    if not picked or not picked <= set(letters):
        message = say('answer with letters from A to {last}, in quotes: "A"', last=letters[-1])
        raise Wrong(message, stage="type")
    return picked


def match_choice(answer: object, key: object, letters: str, hidden: bool) -> None:
    picked = chosen(answer, letters)
    if hidden and picked != chosen(key, letters):
        raise Wrong(say("that is not the right choice"))
