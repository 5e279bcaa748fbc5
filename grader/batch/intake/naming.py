"""What is in a file's name: numbers that may be ids, and words that may be a person's."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

# B2024001 and abc1234 are ids, letters and all; in li2024001 the letters are a name.
_NUMBER = re.compile(
    r"(?:(?<![A-Za-z])(?:[A-Z]{1,4}|[a-z]|[a-z]{2,4}(?=\d{4,5}(?!\d))))?"
    r"(?<!\d)\d{4,}(?:[A-Za-z](?![A-Za-z])\d*)?(?![\d班级届年组])"
)
_LEADING_NUMBER = re.compile(r"\d+(?![A-Za-z\d班级届年组])")
# A day, perhaps with its time, or seconds since 1970.
_DATE = re.compile(r"20\d\d(0[1-9]|1[0-2])([0-2]\d|3[01])(\d{4}|\d{6})?|1[5-9]\d{8}(\d{3})?")
_SUFFIXES = re.compile(
    r"(?i)(\.(pyw?|txt|ipynb|zip|rar|7z|tar|t?gz|bz2|xz|docx?|pdf|odt|wps|md|png|jpe?g))+$"
)
_COPY = re.compile(r"\s*\((\d{1,3})\)")
# Words that say what a file is, and not whose.
_FILLER = (
    r"(?:step|level|task|lab|hw|homework|assignment|main|answer|solution|submission|src|code|"
    r"report|utils?|helpers?|common|tools|copy|draft|final|fixed|tests?|new|old|backup|v(?=\d))s?"
    r"(?:[ _-]?\d\d?(?!\d))?"
    r"|(?:副本|作业|实验报告|实验|报告|代码|最终版|修?改版?(?![^\W\d_]))(?:\d\d?(?!\d)|[一二三四五六七八九十])?|第.{1,3}[关题次]"
)
_NUMBERED_CLASS = re.compile(r"(?<![^\W_])[^\W_]{0,20}\d[班级届组]")
_SECTION = re.compile(
    r"(?i)[班级届组]$|\d[班级届组]|[补迟晚]交|(?<![a-z])(section|class|late)(?![a-z]{2})"
)
MIN_ID_DIGITS = 5  # a shorter number may as well be a year, a step or a class
_MAX_NAME = 300


@dataclass(frozen=True)
class Identity:
    ids: tuple[str, ...] = ()  # several, for work that was done together
    name: str = ""
    is_surely_a_name: bool = False  # otherwise `name` may be the work's topic
    platform: str = ""
    file: str = ""  # the student's own name for it, where the platform added to it
    attempt: int = 0  # later ones are greater
    late: bool = False
    is_receipt: bool = False  # the text file that Blackboard adds

    def __bool__(self) -> bool:
        return bool(self.ids)


def pattern_for(words: Iterable[str], *patterns: str) -> str:
    """Matches any of them as a whole word, in any case."""
    longest_first = sorted(filter(None, set(words)), key=len, reverse=True)
    either = "|".join([*map(re.escape, longest_first), *patterns])
    return rf"(?i)(?<![a-z])(?:{either})(?![a-z])"


class Names:
    def __init__(self, level_words: Iterable[str]) -> None:
        self._generic = re.compile(pattern_for(level_words, _FILLER))

    def label(self, name: str) -> str:
        """What is left of a name without levels' names and the like. Empty if it is nobody's."""
        return self._generic.sub("", _bare(name)).strip(" _-.")

    def identity(self, name: str, ids: tuple[str, ...], is_folder: bool) -> Identity:
        """The name is the words next to the id, or else the first ones that are not generic.

        They are surely a name if the topic has a place of its own after them.
        """
        words = _bare(name).replace(ids[0], "_\0_", 1) if ids else _bare(name)
        words = _NUMBERED_CLASS.sub("_", _NUMBER.sub("_", words))
        stretches = self._generic.split(words)
        names = [re.sub("[_\0]+", "_", each).strip(" _-.") for each in stretches]
        place = min(range(len(names)), key=lambda n: (not names[n], "\0" not in stretches[n]))
        is_sure = is_folder or place < len(names) - 1
        return Identity(ids, names[place] if len(ids) < 2 else "", is_sure)


@lru_cache(maxsize=4096)
def long_numbers(name: str) -> tuple[str, ...]:
    found = _NUMBER.findall(normalised(name))
    return tuple(x for x in found if sum(map(str.isdigit, x)) >= MIN_ID_DIGITS)


def any_numbers(name: str) -> list[str]:
    """Those of four digits or more, or else one that the name begins with."""
    name = normalised(name)
    return _NUMBER.findall(name) or [x[0] for x in [_LEADING_NUMBER.match(name)] if x]


def is_date(number: str) -> bool:
    """It may be an id all the same: many schools' ids are a year, a class and a seat."""
    return bool(_DATE.fullmatch(number))


def is_year(number: str) -> bool:
    return bool(re.fullmatch(r"20\d\d", number))


def says_it_is_a_section(name: str) -> bool:
    return bool(_SECTION.search(_bare(name)))


def copy_number(name: str) -> int:
    """The 2 of `topK (2).py`: a browser's or a platform's mark of a later copy."""
    found = _COPY.search(normalised(name))
    return int(found[1]) if found else 0


def normalised(name: str) -> str:
    return unicodedata.normalize("NFKC", name[:_MAX_NAME])


def stem(name: str) -> str:
    return _SUFFIXES.sub("", name)


def _bare(name: str) -> str:
    return _COPY.sub("", stem(normalised(name)))
