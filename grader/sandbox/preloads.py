"""The modules that a session's children import before their limits start.

The list begins with what the program's source names. It grows by whatever a child reports that it
is importing, so that the next child has that ready too.
"""

from collections.abc import Iterable

from grader.sandbox.child import HEAVY_LIBRARIES

MAX_MODULES = 3000


class NeedsLibrary(Exception):
    """The child has begun to import a heavy library that its fork server lacks."""


class Preloads:
    def __init__(self, modules: Iterable[str]) -> None:
        self._modules = dict.fromkeys(modules)  # a dict, to keep their order
        self._reported: list[str] = []
        self._is_heavy_only = False

    @property
    def modules(self) -> list[str]:
        return list(self._modules)

    @property
    def heavy(self) -> frozenset[str]:
        return HEAVY_LIBRARIES.intersection(name.partition(".")[0] for name in self._modules)

    def add(self, modules: Iterable[str]) -> bool:
        """Whether any of them is new."""
        count = len(self._modules)
        self._modules |= dict.fromkeys(modules)
        return len(self._modules) > count

    def report(self, module: str) -> None:
        if module in HEAVY_LIBRARIES and module not in self.heavy:
            self.add([module])
            raise NeedsLibrary
        has_room = len(self._modules) + len(self._reported) < MAX_MODULES
        if has_room and not self._is_heavy_only and "__main__" not in module:
            self._reported.append(module)

    def take_reported(self) -> list[str]:
        reported, self._reported = self._reported, []
        return reported

    def keep_only_heavy(self) -> bool:
        """For when loading them all has killed or stalled a child. False if that was tried."""
        was_tried, self._is_heavy_only = self._is_heavy_only, True
        self._modules = dict.fromkeys(sorted(self.heavy))
        return not was_tried
