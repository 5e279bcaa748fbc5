"""What a file's or folder's name says about whose it is, on each learning platform."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from dataclasses import dataclass

_MOODLE = re.compile(r"(?P<name>.*)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)", re.S)
_BLACKBOARD = re.compile(
    r"(?P<who>.+?_.+?)_attempt_(?P<when>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)", re.S
)
_CANVAS = (
    re.compile(r"(?P<late>LATE_)?anon_(?P<id>[^\W_]+)_(?P<when>\d+)_(?P<file>.+)", re.S),
    re.compile(
        r"(?P<name>(?:\D*?\d{0,3}))_(?P<late>(?i:LATE)_)?(?P<id>\d+)_(?P<when>\d+)_(?P<file>.+)",
        re.S,
    ),
)
_NUMBER = re.compile(r"(?<![A-Za-z\d])[A-Za-z]{0,4}\d{4,}[A-Za-z]?\d*(?![A-Za-z\d])")
_SHORT_NUMBER = re.compile(r"\d+(?![A-Za-z\d])")
_SUFFIXES = re.compile(r"(?i)(\.(py|txt|ipynb|zip|rar|7z|docx?|pdf|png|jpe?g))+$")
_COPY = re.compile(r"\s*\((\d{1,3})\)")
_FILLER = (
    r"(?:step|level|task|hw|homework|main|answer|solution|submission|copy|副本|作业)\d*|第.{1,3}关"
)


@dataclass(frozen=True)
class Identity:
    id: str
    name: str = ""
    file: str = ""  # the student's own name for it, where the platform added to it
    attempt: int = 0  # later ones are greater
    late: bool = False
    is_receipt: bool = False  # the text file that Blackboard adds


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

    def identities(self, names: list[str]) -> list[Identity | None]:
        """For names that stand side by side: what they all share is no one's id."""
        names = [unicodedata.normalize("NFC", name) for name in names]
        numbers = [_NUMBER.findall(unicodedata.normalize("NFKC", name)) for name in names]
        shared = (
            set.intersection(*(set(each) for each in numbers if each)) if any(numbers) else set()
        )
        assignment = _shared_assignment(names)
        return [
            _on_a_platform(name, assignment) or self._plain(name, found, shared)
            for name, found in zip(names, numbers, strict=True)
        ]

    def _plain(self, name: str, numbers: list[str], shared: set[str]) -> Identity | None:
        name = unicodedata.normalize("NFKC", name)
        if not numbers:
            numbers = [each[0] for each in [_SHORT_NUMBER.match(name)] if each]
        if not numbers:
            return None
        # A year or a date may stand beside the id.
        id = min(numbers, key=lambda x: (x not in self._known, x in shared, len(x) < 5))
        rest = self.label(_NUMBER.sub("", name.replace(id, "", 1)))
        chinese = re.search(r"[\u3400-\u9fff·]{2,}", rest)
        return Identity(id, chinese[0] if chinese else rest)


def copy_number(name: str) -> int:
    """The 2 of `topK (2).py`: a browser's or a platform's mark of a later copy."""
    found = _COPY.search(unicodedata.normalize("NFKC", name))
    return int(found[1]) if found else 0


def _shared_assignment(names: list[str]) -> str:
    """Blackboard joins assignment and user with `_`, which either may contain."""
    whos = {found["who"] for name in names if (found := _BLACKBOARD.fullmatch(name))}
    parts = min(whos, default="").split("_")[:-1] if len(whos) > 1 else []
    while parts and not all(who.startswith("_".join([*parts, ""])) for who in whos):
        parts.pop()
    return "_".join([*parts, ""]) if parts else ""


def _on_a_platform(name: str, assignment: str) -> Identity | None:
    if len(name) > 500:
        return None
    if found := _MOODLE.fullmatch(name):
        return Identity(found["id"], found["name"], found["file"])
    if found := _BLACKBOARD.fullmatch(name):
        user = found["who"].removeprefix(assignment) if assignment else found["who"].split("_")[-1]
        when = int(found["when"].replace("-", ""))
        return Identity(user, "", found["file"] or "", when, is_receipt=not found["file"])
    for pattern in _CANVAS:
        if (found := pattern.fullmatch(name)) and not found.groupdict().get("name", "").isdigit():
            student = found.groupdict().get("name", "")
            late = bool(found["late"])
            return Identity(found["id"], student, found["file"], int(found["when"]), late)
    return None
