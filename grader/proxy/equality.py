"""`==` on a student's object, which must not be taken at its word.

An object that says it equals something is also asked about a stranger, which it must refuse, and
about decoys: objects from earlier comparisons. Which decoys it should refuse, the reference shows.
"""

from __future__ import annotations

from collections import deque
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from grader.proxy.handles import Handle, Unsupported, behind

if TYPE_CHECKING:
    from grader.proxy.remote import Remote

DECOYS = 4
MAX_CHECKED = 5  # comparisons in one test


class Equality:
    def __init__(self, remote: Remote) -> None:
        self._remote = remote
        self._earlier: deque[tuple[str, Handle]] = deque(maxlen=DECOYS)

    def are_equal(self, one: Handle, other: Any) -> Any:
        if one._base:  # a list or the like is compared here, by what it holds
            theirs = self._remote.ask("plain", other) if getattr(type(other), "_base", 0) else other
            return bool(self._remote.ask("plain", one) == theirs)
        other, trace = behind(other), self._remote.trace
        if not one._has_equality and one is not other:
            return NotImplemented
        refusal = trace.refusal
        try:
            answer = self._ask(one, other)
        except Unsupported:  # such as `pytest.approx` or `mock.ANY`, which can decide for itself
            trace.refusal = refusal
            return NotImplemented
        if answer:
            self._make_sure(one, other)
        return answer

    def _ask(self, one: Handle, other: Any) -> bool:
        if not one._has_equality:
            return one is other
        answer = self._remote.ask("call", self._remote.public("operator", "eq"), one, other)
        return not isinstance(answer, Handle) and bool(answer)

    def _says_yes(self, one: Handle, other: Any) -> bool:
        with suppress(Exception):  # honest code often trips over an object of another class
            return self._ask(one, other)
        return False

    def _make_sure(self, one: Handle, other: Any) -> None:
        trace = self._remote.trace
        if one._has_equality and self._says_yes(one, self._remote.ask("stranger")):
            self._remote.refuse(AssertionError("the result claims to be equal to anything"))
        if not isinstance(other, Handle):
            trace.liberties.add("__eq__")
        elif len(trace.decoys) < MAX_CHECKED:
            name = f"{trace.name} {len(trace.decoys)}"
            trace.decoys[name] = {key: self._says_yes(one, decoy) for key, decoy in self._earlier}
            self._earlier.append((name, other))
