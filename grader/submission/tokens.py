"""Code as tokens that renaming, re-commenting and re-spacing leave unchanged."""

import builtins
import keyword
import re
from typing import NamedTuple

from grader.submission.lexer import code_only

_TOKEN = re.compile(r'\.\s*[^\W\d]\w*|\d[\w.]*|\w+|""|[-+*/<>=!]=?|[^\s$\\]')
_FIXED = frozenset({*keyword.kwlist, *vars(builtins)})


class Token(NamedTuple):
    text: str
    line: int
    name: str  # that the author chose, if it is one


def tokens(text: str) -> list[Token]:
    """A name that the author chose becomes `v`. It works on text that does not parse, too."""
    found = []
    for number, line in enumerate(code_only(text).split("\n"), 1):
        if line.strip() not in ('""', "pass"):  # a docstring
            for word in _TOKEN.findall(line):
                chosen = word.isidentifier() and word not in _FIXED
                found.append(
                    Token("v", number, word) if chosen else Token(word.replace(" ", ""), number, "")
                )
    return found
