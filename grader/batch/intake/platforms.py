"""The names that Moodle, Blackboard and Canvas give to what students upload."""

import os
import re
from collections.abc import Collection

from grader.batch.intake.naming import MIN_ID_DIGITS, Identity, long_numbers, normalised
from grader.gradebook.ids import folded

PLATFORMS = ("Moodle", "Blackboard", "Canvas")
_MOODLE = re.compile(r"(?P<name>.*)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)")
# The word before the time is "attempt" in the language of whoever made the export.
_BLACKBOARD = re.compile(
    r"(?P<who>[^_]+_.+?)_(?P<word>[^_\d]+)_(?P<when>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)"
)
_ANONYMOUS = re.compile(
    r"(?P<name>)(?P<late>LATE_)?anon_(?P<id>[^\W_]+)_(?P<when>\d+)_(?P<file>.+)"
)
_CANVAS = re.compile(r"(?P<name>.*?)_(?P<late>(?i:LATE)_)?(?P<id>\d+)_(?P<when>\d+)_(?P<file>.+)")


def platform_identities(names: list[str], roster_ids: Collection[str] = ()) -> list[Identity]:
    """For names that stand side by side. One that is no platform's gets an empty identity."""
    names = list(map(normalised, names))
    found = _canvas(names, roster_ids) | _blackboard(names, roster_ids)
    for name in names:
        if moodle := _MOODLE.fullmatch(name):
            found[name] = Identity((moodle["id"],), moodle["name"], True, "Moodle", moodle["file"])
    return [found.get(name, Identity()) for name in names]


def _blackboard(names: list[str], roster_ids: Collection[str]) -> dict[str, Identity]:
    matches = list(filter(None, map(_BLACKBOARD.fullmatch, names)))
    if len({each["word"] for each in matches}) > 1:  # then that word is a student's name
        matches = [each for each in matches if each["word"] == "attempt"]
    # The assignment and the user are joined by `_`, which either may contain. So the assignment is
    # what all the names that begin alike have in common.
    shared: dict[str, str] = {}
    for who in {each["who"] for each in matches}:
        first = who.partition("_")[0]
        shared[first] = os.path.commonprefix([shared.get(first, who), who])  # noqa: RUF071
    found = {}
    for each in matches:
        user = each["who"][shared[each["who"].partition("_")[0]].rindex("_") + 1 :]
        words = each["who"].split("_")
        endings = ("_".join(words[n:]) for n in range(1, len(words)))
        user = next((x for x in endings if x.endswith(user) and folded(x) in roster_ids), user)
        when, file = int(each["when"].replace("-", "")), each["file"] or ""
        found[each[0]] = Identity((user,), "", False, "Blackboard", file, when, is_receipt=not file)
    return found


def _are_partners(one: str, other: str) -> bool:
    """Classmates' ids begin alike. Canvas's numbers for a user and for a file do not."""
    return len(one) == len(other) >= MIN_ID_DIGITS and one[:3] == other[:3]


def _canvas(names: list[str], roster_ids: Collection[str]) -> dict[str, Identity]:
    named = [x for name in names if (x := _CANVAS.fullmatch(name)) and not x["name"].isdigit()]
    named = [each for each in named if not _are_partners(each["id"], each["when"])]
    # `李四_2024_2024002_topK.py` has the same shape, but there one "id" has many names.
    has_one_name_each = len({(x["id"], x["name"]) for x in named}) == len({x["id"] for x in named})
    is_belied = any(x["when"] in roster_ids and x["id"] not in roster_ids for x in named)
    is_usual = 2 * len(named) >= len(names) or not any(long_numbers(x["name"]) for x in named)
    matches = named if is_usual and has_one_name_each and not is_belied else []
    matches += filter(None, map(_ANONYMOUS.fullmatch, names))
    # An export has only a student's current submission, so all of their files are one upload.
    uploads: dict[str, int] = {}
    for each in matches:
        uploads[each["id"]] = max(uploads.get(each["id"], 0), int(each["when"][:18]))
    return {
        x[0]: Identity(
            (x["id"],), x["name"], True, "Canvas", x["file"], uploads[x["id"]], bool(x["late"])
        )
        for x in matches
    }
