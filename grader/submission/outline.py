"""What a file defines, read from its text alone, since it may not be valid Python."""

import ast
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise

from grader.submission.lexer import code_only

_HEADER = re.compile(r"(?m)^([ \t\u3000]*)(def|class)[ \t]+(\w+)")
_ASSIGNED = re.compile(r"(?m)^(\w+)[ \t]*=[ \t]*(lambda\b)?")
_UNDER_IF_OR_TRY = re.compile(r"(?m)^(?:if .*|try):\n\s+(?=def )")
_PARAMETERS = re.compile(r"def[ \t]+\w+[ \t]*(\((?:[^()]|\([^()]{0,200}\)){0,600}\))")
_FILLER = ("", '""', "$", "pass", "...")


@dataclass(frozen=True)
class Outlined:
    """A function or a class."""

    code: str  # with no comments, and with its strings emptied
    is_decorated: bool = False
    earlier: "Outlined | None" = None  # a draft or a stub of the same name, further up

    @property
    def versions(self) -> list["Outlined"]:
        return [self, *(self.earlier.versions if self.earlier else ())]

    @cached_property
    def lines(self) -> list[str]:
        """With no spaces, and no docstring or `pass`."""
        return [x for x in ("".join(x.split()) for x in self.code.split("\n")) if x not in _FILLER]

    @cached_property
    def parameters(self) -> ast.arguments | None:
        """None for a class, or if they cannot be read."""
        if found := _PARAMETERS.match(self.code.lstrip()):
            with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
                match ast.parse(f"def f{found[1]}: pass").body:
                    case [ast.FunctionDef(args=parameters)]:
                        return parameters
        return None

    @cached_property
    def methods(self) -> dict[str, "Outlined"]:
        is_class = self.code.lstrip().startswith("class")
        return _outermost(self.code.partition("\n")[2]) if is_class else {}

    @property
    def parameter_names(self) -> list[str]:
        own = self.parameters
        return [each.arg for each in (*own.posonlyargs, *own.args)] if own else []

    def takes(self, call: ast.Call, is_method: bool = False) -> bool:
        """False only if the parameters of each of its versions surely cannot take that call."""
        return any(x.is_decorated or x._takes(call, is_method) for x in self.versions)

    def _takes(self, call: ast.Call, is_method: bool) -> bool:
        if constructor := self.methods.get("__init__"):
            return constructor.takes(call, is_method=True)
        own, keywords = self.parameters, {each.arg for each in call.keywords}
        if not own or None in keywords or any(isinstance(x, ast.Starred) for x in call.args):
            return True
        names = self.parameter_names
        if is_method and names[:1] != ["self"]:  # it may be static
            return True
        count = len(call.args) + is_method
        required = names[count : len(names) - len(own.defaults)]
        known = {*names[count:], *(each.arg for each in own.kwonlyargs)}
        fits = (count <= len(names) or own.vararg) and (keywords <= known or own.kwarg)
        return bool(fits) and keywords.issuperset(required)


@lru_cache(maxsize=8)  # a file is outlined to identify it, and again to grade it
def outline(text: str) -> Mapping[str, Outlined]:
    """The top-level functions and classes, also lambdas and a function under `if` or `try`."""
    code = code_only(text)
    found = {name: Outlined(name) for name, is_lambda in _ASSIGNED.findall(code) if is_lambda}
    for guard in list(_UNDER_IF_OR_TRY.finditer(code))[:20]:
        found |= dict(list(_outermost(code[guard.end() : guard.end() + 2000]).items())[:1])
    found |= _outermost(code)
    return {name: each for name, each in found.items() if each.parameter_names[:1] != ["self"]}


def assigned_names(text: str) -> set[str]:
    return {name for name, _ in _ASSIGNED.findall(code_only(text))}


def _outermost(code: str) -> dict[str, Outlined]:
    headers = list(_HEADER.finditer(code))
    depth = min((len(each[1]) for each in headers), default=0)
    found: dict[str, Outlined] = {}
    for header, following in pairwise([*(x for x in headers if len(x[1]) == depth), None]):
        assert header
        part = code[header.start() : following.start() if following else None]
        own = re.split(r"\n(?=[^\s$)])", part, maxsplit=1)[0]  # up to the next line in column 0
        above = code[max(header.start() - 300, 0) : header.start()].rstrip().rpartition("\n")[2]
        earlier = found.get(header[3])
        earlier = earlier.earlier if earlier and earlier.versions[8:] else earlier
        found[header[3]] = Outlined(own, above.lstrip().startswith("@"), earlier)
    return found
