"""Which levels a file answers. Real ambiguity is reported, never guessed."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property

from grader.course.course import Course
from grader.course.exercise import Exercise
from grader.errors import CourseError
from grader.submission.injection import definitions
from grader.submission.lexer import code_only
from grader.submission.source import Unreadable
from grader.text import say

_LABEL = re.compile(r"(?mi)^[ \t]*#[ \t]*exercise[ \t]*[:：][ \t]*(\S+)")
_ENTRY_KEY = re.compile(r"(?m)^entry:(.*(?:\n[ \t-].*)*)")


class Identifier:
    """Identifies files among `expected`, the levels that the instructor asked for, if any."""

    def __init__(self, course: Course, expected: Iterable[Exercise] = ()) -> None:
        self._course = course
        self._expected = list(expected)

    def identify(self, path: str, text: str) -> list[Exercise]:
        """By the file's labels, else its path, else the names it defines. Raises Unreadable."""
        defined = _names_defined(text)
        labels = {label.lower() for label in _LABEL.findall(text)}
        labelled = [e for e in self._course.exercises.values() if e.id.lower() in labels]
        by_name = [e for e in self._course.exercises.values() if self._entries[e.id] & set(defined)]
        for claimed in (labelled, self._by_path(path)):
            # A label left over from another level's stub, or a chapter's name, claims nothing.
            if believed := [
                each
                for each in claimed
                if each in by_name or not by_name or not self._entries[each.id]
            ]:
                if claimed is not labelled:
                    believed = self._settle(believed, path, defined)
                return believed + self._also_answered(believed, by_name, text, defined)
        # In the expected levels first: there, `choose_k` may be no riddle.
        wanted = [each for each in by_name if each in self._expected]
        by_name = wanted + [
            each
            for each in by_name
            if not any(self._entries[each.id] & self._entries[other.id] for other in wanted)
        ]
        own = [each for each in by_name if not self._is_helper(each, by_name, text)]
        if found := self._settle(own or by_name, path, defined):
            return found
        raise Unreadable(
            say(
                "Which level this file answers is not clear from its name or its functions. "
                "Start it with a line such as: # exercise: {example}",
                example=next(iter(self._expected or self._course.exercises.values())).id,
            )
        )

    @cached_property
    def _entries(self) -> dict[str, set[str]]:
        """Read without parsing every spec, which is slow, and which one broken level would stop."""
        entries = {}
        for id, exercise in self._course.exercises.items():
            entries[id] = set[str]()
            with suppress(CourseError):
                if key := _ENTRY_KEY.search(exercise.spec_text):
                    entries[id] = set(re.findall(r"\w+", re.sub("#.*", "", key[1])))
                else:
                    entries[id] = set(exercise.entries)
        return entries

    def _by_path(self, path: str) -> list[Exercise]:
        """The levels that the file's name mentions, else those that its folder's does."""
        for part in reversed(re.split(r"[/\\]", path.lower())[-2:]):
            named = [e for e in self._course.exercises.values() if _mentions(part, e.name)]
            names = {each.name.lower() for each in named}
            # `sklearn_pca.py` mentions `pca` too.
            if named := [
                each
                for each in named
                if not any(each.name.lower() in name for name in names - {each.name.lower()})
            ]:
                return named
        return []

    def _settle(
        self, found: list[Exercise], path: str, defined: dict[str, list[str]]
    ) -> list[Exercise]:
        """Of levels that the same evidence points to, keep one."""
        tiebreaks: list[Callable[[Exercise], bool]] = [
            lambda each: each in self._expected,
            lambda each: _mentions(path.lower(), each.chapter),
            lambda each: _has_signature(each, defined),
        ]
        settled: list[Exercise] = []
        for exercise in found:
            rivals = [
                each
                for each in found
                if each.name == exercise.name
                or self._entries[each.id] & self._entries[exercise.id] & defined.keys()
            ]
            for likelier in tiebreaks:
                rivals = [each for each in rivals if rivals[1:] and likelier(each)] or rivals
            if len(rivals) > 1:
                raise Unreadable(
                    say(
                        "This file could answer {levels}. Say which, with a line such as: "
                        "# exercise: {example}",
                        levels=", ".join(each.id for each in rivals),
                        example=rivals[0].id,
                    )
                )
            settled += rivals
        return list(dict.fromkeys(settled))

    def _also_answered(
        self,
        believed: list[Exercise],
        by_name: list[Exercise],
        text: str,
        defined: dict[str, list[str]],
    ) -> list[Exercise]:
        """Further levels pasted into the same file, if they leave no doubt."""
        others = [
            each
            for each in by_name
            if not any(self._entries[each.id] & self._entries[it.id] for it in believed)
            and not self._is_helper(each, by_name, text)
            and _has_signature(each, defined, exact=not self._entries[believed[0].id])
        ]
        return [
            each
            for each in others
            if sum(bool(self._entries[each.id] & self._entries[it.id]) for it in others) == 1
        ]

    def _is_helper(self, exercise: Exercise, by_name: list[Exercise], text: str) -> bool:
        """Whether another level's stub has it, or the file's other definitions call it."""
        names = self._entries[exercise.id]
        if any(len(re.findall(rf"(?m)^def {name}\b", text)) > 1 for name in names):
            return False  # its own file, and another level's copy of it, were joined
        others = [each for each in by_name if not self._entries[each.id] & names]
        with suppress(CourseError):
            if any(names & other.stub.defined for other in others):
                return True
        for body in re.split(r"(?m)^(?=[^\s$])", code_only(text)) if others else ():
            header = re.match(r"(?:def|class)\s+(\w+)", body)
            if header and header[1] not in names and names & _called_or_passed(body):
                return True
        return False


def _names_defined(text: str) -> dict[str, list[str]]:
    """Also `name = lambda …`, a choice's answers, and a function under an `if`; but no methods."""
    code = code_only(text)
    assigned = re.findall(r"(?m)^(\w+(?= *= *lambda)|answer_\d+(?= *=))", code)
    guarded = re.findall(r"(?m)^(?:if .*|try):\n\s+def (\w+)", code)
    found = {name: list[str]() for name in (*assigned, *guarded)} | definitions(text)
    return {name: parameters for name, parameters in found.items() if parameters[:1] != ["self"]}


def _called_or_passed(code: str) -> set[str]:
    local = set(re.findall(r"(\w+)\s*=[^=]", code))
    return set(re.findall(r"(\w+)\s*\(", code)) | set(re.findall(r"\w+", code)) - local


def _mentions(text: str, name: str) -> bool:
    return name.lower() in text and bool(
        re.search(rf"(?<![a-z]){re.escape(name.lower())}(?![a-z])", text)
    )


def _has_signature(exercise: Exercise, defined: dict[str, list[str]], exact: bool = True) -> bool:
    """The stub's parameters; if not `exact`, as many as it has."""
    try:
        pairs = [
            (list(exercise.stub.parameters(name) or defined[name]), defined[name])
            for name in exercise.entries
        ]
    except (CourseError, KeyError):
        return False
    return all(ours == theirs if exact else len(ours) == len(theirs) for ours, theirs in pairs)
