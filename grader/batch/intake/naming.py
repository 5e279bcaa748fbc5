"""What a file's or folder's name says about whose it is, on each learning platform."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from enum import IntEnum
from os.path import commonprefix

from grader.batch.intake.people import is_chinese_name

_MOODLE = re.compile(r"(?P<name>.*)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)")
_BLACKBOARD = re.compile(
    r"(?P<who>[^_]+_.+?)_attempt_(?P<when>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)"
)
_ANONYMOUS = re.compile(
    r"(?P<name>)(?P<late>LATE_)?anon_(?P<id>[^\W_]+)_(?P<when>\d+)_(?P<file>.+)"
)
_CANVAS = re.compile(r"(?P<name>.*?)_(?P<late>(?i:LATE)_)?(?P<id>\d+)_(?P<when>\d+)_(?P<file>.+)")
# B2024001 and abc1234 are ids, letters and all; in li2024001 the letters are a name.
_NUMBER = re.compile(
    r"(?:(?<![A-Za-z])(?:[A-Z]{1,4}|[a-z]|[a-z]{2,4}(?=\d{4,5}(?!\d))))?"
    r"\d{4,}(?:[A-Za-z](?![A-Za-z])\d*)?"
)
_SHORT_NUMBER = re.compile(r"\d+(?![A-Za-z\d])")
_DATE = re.compile(r"20\d\d(0[1-9]|1[0-2])([0-2]\d|3[01])\d{0,6}")
_CHINESE = re.compile(r"[\u3400-\u9fff·]{2,}")
_SUFFIXES = re.compile(r"(?i)(\.(py|txt|ipynb|zip|rar|7z|docx?|pdf|png|jpe?g))+$")
_COPY = re.compile(r"\s*\((\d{1,3})\)")
_FILLER = (
    r"(?:step|level|task|hw|homework|main|answer|solution|submission|copy|"
    r"utils?|helpers?|common|tools|副本|作业)\d*|第.{1,3}关"
)
_MAX_NAME = 300


class Certainty(IntEnum):
    """How surely a number in a name is a student's id."""

    NONE = 0
    BARE = 1  # `1.py`, `hw_2024.py`
    NAMED = 2  # `001_Li.py`, but also `1班`
    LONG = 3  # `2024001`, or one that is on the roster
    PLATFORM = 4


@dataclass(frozen=True)
class Identity:
    id: str = ""
    certainty: Certainty = Certainty.NONE
    name: str = ""
    file: str = ""  # the student's own name for it, where the platform added to it
    attempt: int = 0  # later ones are greater
    late: bool = False
    is_receipt: bool = False  # the text file that Blackboard adds
    is_listed: bool = False  # on the roster

    def __bool__(self) -> bool:
        return bool(self.id)

    @property
    def is_person(self) -> bool:
        """By more than the look of its number, which a class's may share."""
        return self.certainty == Certainty.PLATFORM or self.is_listed or is_chinese_name(self.name)

    @property
    def is_date(self) -> bool:
        """It may be an id all the same: many schools' ids are a year, a class and a seat."""
        return bool(_DATE.fullmatch(self.id))

    @property
    def is_sure(self) -> bool:
        return self.is_person or (self.certainty == Certainty.LONG and not self.is_date)


class Names:
    def __init__(self, level_words: Iterable[str], known_ids: Collection[str] = ()) -> None:
        words = sorted(filter(None, level_words), key=len, reverse=True)
        either = "|".join([*map(re.escape, words), _FILLER])
        self._generic = re.compile(rf"(?i)(?<![a-z])(?:{either})(?![a-z])")
        self._known = known_ids

    def label(self, name: str) -> str:
        """What is left of a name without level names and the like. Empty if it is nobody's."""
        bare = _COPY.sub("", _SUFFIXES.sub("", name))
        return self._generic.sub("", bare).strip(" _-.")

    def identities(self, names: list[str]) -> list[Identity]:
        """For names that stand side by side, which settle each other's doubts."""
        names = [unicodedata.normalize("NFKC", name[:_MAX_NAME]) for name in names]
        bearers: dict[str, set[str]] = defaultdict(set)
        for name in names:
            numbers = _NUMBER.findall(name)
            for number in numbers if numbers[1:] else ():
                bearers[number].add(self.label(_NUMBER.sub("", name)))
        canvas = _CANVAS if self._is_canvas(names) else _ANONYMOUS
        assignments = _assignments(names)
        return [
            _on_a_platform(name, assignments, canvas) or self._plain(name, bearers)
            for name in names
        ]

    def _is_canvas(self, names: list[str]) -> bool:
        """`李四_2024_2024002_topK.py` has the same shape, but there one "id" has many names."""
        found = [x for name in names if (x := _CANVAS.fullmatch(name)) and not x["name"].isdigit()]
        ids = {each["id"] for each in found}
        has_one_name_each = len({(each["id"], each["name"]) for each in found}) == len(ids)
        is_belied = any(x["when"] in self._known and x["id"] not in self._known for x in found)
        is_usual = 2 * len(found) >= len(names) or not any(_NUMBER.search(x["name"]) for x in found)
        return is_usual and has_one_name_each and not is_belied

    def _plain(self, name: str, bearers: dict[str, set[str]]) -> Identity:
        def doubt(number: re.Match[str]) -> tuple[int, ...]:
            """A year, a date or the class's own number may stand beside the id."""
            is_a_class = name.startswith(tuple("班级届年"), number.end())
            shared = len(bearers.get(number[0], ()))
            is_date = bool(_DATE.fullmatch(number[0]))
            return number[0] not in self._known, is_a_class, len(number[0]) < 5, shared, is_date

        numbers = [*_NUMBER.finditer(name)] or [*filter(None, [_SHORT_NUMBER.match(name)])]
        if not numbers:
            return Identity()
        id = min(numbers, key=doubt)
        before, after = (_NUMBER.sub(" ", part) for part in (name[: id.start()], name[id.end() :]))
        rest = self.label(f"{before} {after}")
        chinese = _CHINESE.findall(f"{self.label(after)} {rest}")
        person = max(chinese, key=is_chinese_name, default=rest)
        if id[0] in self._known or len(id[0]) >= 5:
            certainty = Certainty.LONG
        else:
            certainty = Certainty.NAMED if rest else Certainty.BARE
        return Identity(id[0], certainty, person, is_listed=id[0] in self._known)


def copy_number(name: str) -> int:
    """The 2 of `topK (2).py`: a browser's or a platform's mark of a later copy."""
    found = _COPY.search(unicodedata.normalize("NFKC", name))
    return int(found[1]) if found else 0


def _assignments(names: list[str]) -> dict[str, str]:
    """By first word. Blackboard joins assignment and user with `_`, which either may contain."""
    whos = {found["who"] for name in names if (found := _BLACKBOARD.fullmatch(name))}
    shared: dict[str, str] = {}
    for who in whos:
        first = who.partition("_")[0]
        shared[first] = commonprefix([shared.get(first, who), who])  # noqa: RUF071 - not paths
    return {first: prefix[: prefix.rindex("_") + 1] for first, prefix in shared.items()}


def _on_a_platform(
    name: str, assignments: dict[str, str], canvas: re.Pattern[str]
) -> Identity | None:
    sure = Certainty.PLATFORM
    if found := _MOODLE.fullmatch(name):
        return Identity(found["id"], sure, found["name"], found["file"])
    if found := _BLACKBOARD.fullmatch(name):
        user = found["who"].removeprefix(assignments[found["who"].partition("_")[0]])
        when = int(found["when"].replace("-", ""))
        return Identity(user, sure, "", found["file"] or "", when, is_receipt=not found["file"])
    if found := _ANONYMOUS.fullmatch(name) or canvas.fullmatch(name):
        when = int(found["when"][:18])
        return Identity(found["id"], sure, found["name"], found["file"], when, bool(found["late"]))
    return None
