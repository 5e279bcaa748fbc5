"""Finding the Begin/End blocks, however their markers are spelt or placed."""

import re
from typing import NamedTuple

from grader.submission.lexer import Line, lex

BEGIN = "#*********Begin*********#"
END = "#*********End*********#"

_DECORATION = str.maketrans("", "", "#*=-~_/'\" \t\u3000")
_OPENING = re.compile(r"""\s*(?:#|'{3}|"{3})""")


class Block(NamedTuple):
    """The lines `start:stop`. The line before them is the Begin marker, unless that is lost."""

    start: int
    stop: int


def marker_kind(line: Line) -> str | None:
    """ "begin", "end" or None. A plain `# end` is a comment: a marker has some decoration."""
    if line.in_string or line.code.strip() not in ("", '""') or not _OPENING.match(line.text):
        return None
    word = line.text.translate(_DECORATION).lower()
    if word not in ("begin", "end") or len("".join(line.text.split())) < len(word) + 3:
        return None
    bare = line.text.strip()
    opens_a_docstring = bare[0] != "#" and not bare.endswith(bare[:3])
    return None if opens_a_docstring else word


def find_blocks(lines: list[Line]) -> list[Block]:
    """A Begin without an End runs to the next Begin. Of Ends without a Begin, a first counts."""
    blocks: list[Block] = []
    start: int | None = None
    for number, line in enumerate(lines):
        kind = marker_kind(line)
        if kind == "begin":
            if start is not None and any(each.code for each in lines[start:number]):
                blocks.append(Block(start, number))
            start = number + 1
        elif kind == "end" and (start is not None or not blocks):
            blocks.append(Block(start or 0, number))
            start = None
    if start is not None:
        blocks.append(Block(start, len(lines)))
    return blocks


def emptied(text: str) -> str:
    """The text with a blank line in place of each block."""
    lines = lex(text)
    texts = [line.text for line in lines]
    for start, stop in reversed(find_blocks(lines)):
        texts[start:stop] = [""]
    return "\n".join(texts)
