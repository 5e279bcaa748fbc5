"""Matching ids between a sheet and a class, although Excel and typists change them."""

from collections import defaultdict
from collections.abc import Iterable


def folded(id: str) -> str:
    """Excel drops leading zeros, and Brightspace adds a `#`."""
    return id.casefold().lstrip("#0")


class IdMatcher:
    def __init__(self, ids: Iterable[str]) -> None:
        self._exact = {id.casefold(): id for id in ids}
        self._loose: dict[str, list[str]] = defaultdict(list)
        for id in self._exact.values():
            self._loose[folded(id)].append(id)

    def find(self, id: str) -> str | None:
        loose = self._loose.get(folded(id), []) if id else []
        return self._exact.get(id.casefold()) or (loose[0] if len(loose) == 1 else None)

    def pair(self, ids: list[str]) -> list[str | None]:
        """Each of ours goes to one of theirs at most, and to an exact match first."""
        taken = {self._exact.get(id.casefold()) for id in ids}
        found = []
        for id in ids:
            match = self._exact.get(id.casefold())
            if not match and (loose := self.find(id)) not in taken:
                match = loose
                taken.add(loose)
            found.append(match)
        return found


class Slips:
    """Finds the ids that may have been mistyped as another."""

    def __init__(self, ids: Iterable[str]) -> None:
        # Ids that are one slip apart are the same once at most one character is taken from each.
        self._by_shortening: dict[str, list[str]] = defaultdict(list)
        for id in ids:
            for each in _shortenings(id):
                self._by_shortening[each].append(id)

    def meant_by(self, typed: str) -> list[str]:
        near = {id for each in _shortenings(typed) for id in self._by_shortening.get(each, ())}
        return sorted(id for id in near if _is_one_slip_from(typed, id))


def _shortenings(id: str) -> set[str]:
    return {id[:n] + id[n + 1 :] for n in range(len(id) + 1)}


def _is_one_slip_from(typed: str, id: str) -> bool:
    """One character is wrong, missing or added, or two neighbours have changed places."""
    if abs(len(typed) - len(id)) > 1:
        return False
    same = next(
        (n for n, (a, b) in enumerate(zip(typed, id, strict=False)) if a != b),
        min(len(typed), len(id)),
    )
    one, other = typed[same:], id[same:]
    is_swap = one[:2] == other[:2][::-1] and one[2:] == other[2:]
    return is_swap or one[1:] in (other, other[1:]) or one == other[1:]
