"""Which top-level statements the graded code needs, and which library names it uses.

A statement is needed if it defines, imports or assigns a name that the graded code reads, or that
another needed statement does. Nothing else is worked out: what a call may change, for instance, is
left to running the file as it stands.
"""

import ast
import builtins
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from grader.sandbox.forbidden import is_forbidden
from grader.submission.modules import ParsedModule
from grader.submission.scopes import Chain, Names, Use
from grader.submission.statements import Statement
from grader.submission.syntax import is_empty

_BUILT_IN = frozenset(vars(builtins))
_STARS_OF_NUMPY = {"numpy", "pylab", "matplotlib.pylab"}
_MAX_STEPS = 40  # from one name, through aliases and imports that may go round in a circle


class LibraryUse(NamedTuple):
    name: str  # in full, such as "numpy.linalg.norm" or "sorted"
    module: ParsedModule
    line: int


class _Meaning(NamedTuple):
    """A chain of names, looked up in one of the program's modules, or else among the libraries."""

    module: ParsedModule | None
    chain: Chain


class Needs:
    def __init__(self, modules: Sequence[ParsedModule], forbidden: Iterable[str] = ()) -> None:
        self._forbidden = list(forbidden)
        self._modules = {each.name: each for each in modules if each.name}
        self._providers = {each: self._find_providers(each) for each in modules}
        self._meanings = cache(self._find_meanings)
        self._followed: set[tuple[ParsedModule, str]] = set()
        self.statements: set[Statement] = set()
        self.library_uses: list[LibraryUse] = []  # by the student's own needed statements

    def add_names(self, module: ParsedModule, names: Iterable[str]) -> None:
        """As if a statement of the module read them, since they may come from another module."""
        reader = Statement(ast.Pass(), Names(uses=[Use((name,), 1) for name in names]))
        self.add_statements(module, [reader])

    def add_statements(self, module: ParsedModule, statements: Iterable[Statement]) -> None:
        pending = [(module, each) for each in statements]
        while pending:
            home, statement = pending.pop()
            if statement in self.statements:
                continue
            self.statements.add(statement)
            for (owner, chain), line in self._uses(home, statement):
                if owner is None:
                    if not statement.from_stub:
                        self.library_uses.append(LibraryUse(".".join(chain), home, line))
                elif not owner.is_given and (owner, chain[0]) not in self._followed:
                    self._followed.add((owner, chain[0]))
                    pending += [(owner, x) for x in self._providers[owner].get(chain[0], ())]

    def is_forbidden(self, name: str) -> bool:
        return is_forbidden(name, self._forbidden)

    def uses_forbidden(self, module: ParsedModule, statement: Statement) -> bool:
        return bool(self._forbidden) and any(
            owner is None and self.is_forbidden(".".join(chain))
            for (owner, chain), _ in self._uses(module, statement)
        )

    def depends_on_main(self, module: ParsedModule) -> bool:
        """Whether a name is read that only the main guard, or a call in it, could have set."""
        read = {name for owner, name in self._followed if owner is module}
        lacking = read - self._providers[module].keys() - module.bound - _BUILT_IN
        return any(
            lacking & (each.names.bound if each.under_main else each.names.set_by_functions)
            for each in module.statements
        )

    def _find_providers(self, module: ParsedModule) -> dict[str, list[Statement]]:
        """The main guard provides only what the rest of the file lacks."""
        providers = defaultdict(list)
        functions = set[str]()
        for statement in module.statements:
            for name in statement.provides:
                # A trial that reuses the name of a function, as `sum = 0` does, replaces nothing.
                is_built_in = name in _BUILT_IN and not self.is_forbidden(name)
                reuses_name = (statement.assigned and is_built_in) or (
                    name in functions and statement.stores_a_result_in(name)
                )
                if not reuses_name and not (statement.under_main and name in module.bound):
                    providers[name].append(statement)
            if statement.is_definition and not is_empty(statement.node):
                functions |= statement.names.bound
        return providers

    def _uses(self, module: ParsedModule, statement: Statement) -> Iterator[tuple[_Meaning, int]]:
        for owner, uses in ((module, statement.names.uses), (None, statement.names.inner_uses)):
            for chain, line in uses:
                yield from ((meaning, line) for meaning in self._meanings(owner, chain))

    def _find_meanings(self, module: ParsedModule | None, chain: Chain) -> list[_Meaning]:
        found = [_Meaning(module, chain)]
        for meaning in found:  # which grows as we go
            if len(found) < _MAX_STEPS:
                found += [each for each in self._one_step_on(*meaning) if each not in found]
        return found

    def _one_step_on(self, module: ParsedModule | None, chain: Chain) -> Iterator[_Meaning]:
        if module is None:
            for length in range(1, len(chain)) if self._modules else ():
                if own := self._modules.get(".".join(chain[:length])):
                    yield _Meaning(own, chain[length:])
            return
        name, rest = chain[0], chain[1:]
        yield from (_Meaning(None, target + rest) for target in module.imports.get(name, ()))
        yield from (_Meaning(module, target + rest) for target in module.aliases.get(name, ()))
        if name in self._providers[module]:
            return
        if name in _BUILT_IN:
            yield _Meaning(None, chain)
        for star in module.stars:
            is_ruled_by_name = not self.is_forbidden(star) and self.is_forbidden(f"{star}.{name}")
            if star in self._modules or (is_ruled_by_name and name not in module.bound):
                yield _Meaning(None, (*star.split("."), *chain))
            elif star in _STARS_OF_NUMPY and name not in _BUILT_IN and name not in module.bound:
                yield _Meaning(None, ("numpy", *chain))
