"""Saying how a result differs from the right one."""

from typing import Literal

from msgspec import UNSET

from grader.text import Text, say

# How far a result got: the first of these that is wrong with it.
Stage = Literal["nothing", "type", "shape", "values"]
STAGES: tuple[Stage, ...] = ("nothing", "type", "shape", "values")


class Wrong(Exception):
    """Raised by a check. Students read the message for visible inputs only.

    `expected` is the right result to show, where that depends on a choice that the student made.
    """

    def __init__(
        self,
        message: str | Text,
        zh: str = "",
        *,
        stage: Stage = "values",
        expected: object = UNSET,
    ) -> None:
        if stage not in STAGES:
            raise ValueError(f"stage must be one of {STAGES}")
        super().__init__(message)
        self.message = message if isinstance(message, Text) else Text(message, zh)
        self.stage, self.expected = stage, expected


def wrong_at(path: str, message: Text, stage: Stage) -> Wrong:
    """`path` locates a part of the result, as in `[0]['label']`. It is empty for the whole."""
    located = say("at {path}: {message}", path=path, message=message) if path else message
    return Wrong(located, stage=stage)


def wrong_shape(got: tuple[int, ...], wanted: tuple[int | None, ...], path: str) -> Wrong:
    shown = str(wanted).replace("None", "n")
    return wrong_at(path, say("expected shape {wanted}, got {got}", wanted=shown, got=got), "shape")


def nothing_returned() -> Wrong:
    return Wrong(say("nothing was returned. Is a return statement missing?"), stage="nothing")
