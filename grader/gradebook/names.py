"""Telling whether two spellings are one person's name."""

import re
import unicodedata
from collections.abc import Container, Iterator
from functools import lru_cache

from grader.gradebook.table import heading

_CHINESE = re.compile("[^\x00-\u33ff]")
_MAX_LETTERS = 100


@lru_cache(maxsize=65536)
def letters_of(name: str) -> str:
    """The same for `Li, Léi`, `Lei Li` and Canvas's `lilei`. Chinese keeps its order."""
    letters = heading(_without_accents(name))[:_MAX_LETTERS]
    if _CHINESE.search(letters):
        return letters
    return min((letters[n:] + letters[:n] for n in range(len(letters))), default="")


def is_same_name(one: str, other: str) -> bool:
    return letters_of(one) == letters_of(other) != ""


def names_in(text: str, known: Container[str]) -> Iterator[str]:
    """The known names, as `letters_of` gives them, that stand in a text. The longest come first."""
    text = text[:_MAX_LETTERS]
    for length in (4, 3, 2) if not text.isascii() else ():
        for start in range(len(text) - length + 1):
            if _CHINESE.match(piece := text[start : start + length]) and piece in known:
                text = text.replace(piece, "_" * length)  # or 张伟明 would mention 张伟 too
                yield piece
    words = [word for word in re.findall(r"[^\W\d_]{2,}", text) if not _CHINESE.search(word)]
    for length in (4, 3, 2):
        for start in range(len(words) - length + 1):
            run = words[start : start + length]
            if all(run) and (name := letters_of("".join(run))) in known:
                words[start : start + length] = [""] * length
                yield name


def _without_accents(text: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))
