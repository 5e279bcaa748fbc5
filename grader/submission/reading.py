"""From the bytes that were handed in to text, without what saving and pasting add."""

import re
from dataclasses import replace
from functools import lru_cache

from grader.submission.encodings import decode
from grader.submission.lexer import lex, outside_strings
from grader.submission.notebook import as_before_export, code_cells, without_magics
from grader.submission.source import Source, Unreadable
from grader.text import say

MAX_SOURCE_CHARS = 200_000
MAX_SOURCE_BYTES = 4 * MAX_SOURCE_CHARS
MAX_FILE_BYTES = 20 << 20  # a notebook carries its pictures

_ZERO_WIDTH = re.compile("[\u200b-\u200f\u2060\ufeff]")
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u205f]")
_WIDE_SPACE = re.compile("(?m)(^[ \t\u3000]+)|\u3000")
_FENCE = re.compile(r"\s*(`{3,}|~{3,})[\w ]*$")
_LEVEL_HEADING = re.compile(r"第\s*\w{1,3}\s*关\s*[：:]")
_PASTED = re.compile(
    "[\u200b-\u200f\u2060\ufeff\xa0\u2000-\u200a\u202f\u205f\u3000]|```|~~~|关\\s*[：:]"
)


def read_source(name: str, data: bytes) -> Source:
    return _read(data, ".ipynb" in name.lower())


@lru_cache(maxsize=8)  # a file is read to identify it, and again to grade it
def _read(data: bytes, is_notebook: bool) -> Source:
    if len(data) > (MAX_FILE_BYTES if is_notebook else MAX_SOURCE_BYTES):
        raise _too_long()
    text = decode(data)
    if "\0" in text:
        raise Unreadable(say("This is not a text file. Save your code as UTF-8."))
    is_notebook = is_notebook or bool(re.match(r'\s*\{\s*"(cells|metadata|nbformat)"', text))
    source = code_cells(text) if is_notebook else Source(re.sub("\r\r?\n|\r", "\n", text))
    if len(source.text) > MAX_SOURCE_CHARS:
        raise _too_long()
    if _PASTED.search(source.text):
        source = _without_page_furniture(_with_plain_spaces(source))
    if is_notebook:
        return without_magics(source)
    return without_magics(as_before_export(source)) if "get_ipython()." in text else source


def _too_long() -> Unreadable:
    return Unreadable(
        say(
            "The file is too large: the limit is {chars:,} characters of code "
            "({megabytes} MB for a whole notebook).",
            chars=MAX_SOURCE_CHARS,
            megabytes=MAX_FILE_BYTES >> 20,
        )
    )


def _with_plain_spaces(source: Source) -> Source:
    """An ideographic space stays in indentation, where its width has to be worked out."""

    def clean(code: str) -> str:
        code = _ODD_SPACE.sub(" ", _ZERO_WIDTH.sub("", code))
        return _WIDE_SPACE.sub(lambda found: found[1] or " ", code)

    def clean_piece(code: str) -> str:
        return clean(f"x{code}")[1:]  # a piece begins after a string, not at a line's start

    return replace(source, text=outside_strings(f"\n{source.text}", clean_piece)[1:])


def _without_page_furniture(source: Source) -> Source:
    """Blank Markdown fences with the prose around them, and Educoder's level headings."""
    lines = lex(source.text)
    usable = [(n, line.text) for n, line in enumerate(lines) if not line.in_string]
    fences = [n for n, text in usable if _FENCE.match(text)]
    dropped = {*fences, *(n for n, text in usable if _LEVEL_HEADING.match(text))}
    for opening, closing in zip(fences[::2], fences[1::2], strict=False):
        if re.search(r"(?i)(sh|shell|console|text|txt|output)\s*$", lines[opening].text):
            dropped.update(range(opening, closing))
    edges = [-1, *fences, len(lines)]
    for before, after in zip(edges[::2], edges[1::2], strict=False) if fences[1:] else ():
        between = range(before + 1, after)
        if not any(_looks_like_code(lines[n].code) for n in between):
            dropped.update(n for n in between if lines[n].code)
    if not dropped:
        return source
    note = say(
        "Text that is not Python was left out: line {lines}.",
        lines=source.spans(n + 1 for n in dropped),
    )
    text = "\n".join("" if n in dropped else line.text for n, line in enumerate(lines))
    return source.changed(text, note)


def _looks_like_code(code: str) -> bool:
    return bool(re.match(r"\s*(?:(?:def|class|import|from|return)\s|[\w.]+\s*=)", code))
