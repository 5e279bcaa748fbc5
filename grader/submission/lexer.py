"""Telling code from strings and comments in text that Python's own tokenizer would reject."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

INDENTATION = " \t\u3000"

_STRING_OR_COMMENT = re.compile(
    r"""
      \#[^\n]*
    | (\"{3}|'{3}) (?:\\.|[^\\])*? (?:\1|\\?\Z)
    | "(?:\\.|[^"\\\n])*"?
    | '(?:\\.|[^'\\\n])*'?
    """,
    re.VERBOSE | re.DOTALL,
)


class Line(NamedTuple):
    text: str
    code: str  # without its comment, and with each string emptied
    in_string: bool  # it begins inside one
    starts_statement: bool

    @property
    def indent(self) -> str:
        return self.text[: len(self.text) - len(self.text.lstrip(INDENTATION))]


@lru_cache(maxsize=2)
def code_only(text: str) -> str:
    """The text with comments removed, and strings reduced to `""` and a `$` for each next line."""
    return _STRING_OR_COMMENT.sub(
        lambda found: "" if found[0][0] == "#" else '""' + "\n$" * found[0].count("\n"), text
    )


def lex(text: str) -> list[Line]:
    lines = []
    depth, continued = 0, False
    for raw, code in zip(text.split("\n"), code_only(text).split("\n"), strict=True):
        in_string = code.startswith("$")
        starts = bool(code.strip()) and not (in_string or depth or continued)
        lines.append(Line(raw, code.rstrip(), in_string, starts))
        depth = max(0, depth + sum(map(code.count, "([{")) - sum(map(code.count, ")]}")))
        continued = code.endswith("\\")
    return lines


def outside_strings(text: str, change: Callable[[str], str]) -> str:
    pieces, position = [], 0
    for found in _STRING_OR_COMMENT.finditer(text):
        if found[0][0] != "#":
            pieces += [change(text[position : found.start()]), found[0]]
            position = found.end()
    return "".join([*pieces, change(text[position:])])
