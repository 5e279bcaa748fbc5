"""Matching ids between a sheet and a class, although Excel drops leading zeros."""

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
