"""Catching a forbidden name at run time, where reading the source could not show it.

Importing is free: the program gets a stand-in, and only calling that is the offence.
"""

import builtins
import importlib
import inspect
import sys
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any, NoReturn

from grader.sandbox.forbidden import is_forbidden
from grader.sandbox.protocol import ANSWER_FILE


class Forbidden(BaseException):
    pass


class Guard:
    def __init__(self, rules: list[str]) -> None:
        self.tripped = ""  # outlives a program's bare `except`
        self._rules = rules
        self._import_module = importlib.import_module
        self.builtins = dict(vars(builtins), input=_input_without_prompt)
        self.builtins["display"] = print  # which Jupyter has built in
        if rules:
            self.builtins["__import__"] = self._import
            importlib.import_module = self._import_by_name
        for rule in rules:
            self._watch_function(rule)

    def trip(self, name: str) -> NoReturn:
        self.tripped = name
        raise Forbidden(name)

    def _covers(self, module: str) -> bool:
        return is_forbidden(module, self._rules)

    def _import(
        self, name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> object:
        if level or not self._covers(name):
            return __import__(name, globals, locals, fromlist, level)
        if fromlist == ("*",):
            module = self._import_module(name)
            names = getattr(module, "__all__", dir(module))
            return SimpleNamespace(**{each: _Tripwire(self, f"{name}.{each}") for each in names})
        given = name if fromlist else name.partition(".")[0]
        return _Tripwire(self, given) if self._covers(given) else __import__(given)

    def _import_by_name(self, name: str, package: str | None = None) -> Any:
        if self._covers(name) and _called_by_answer():
            return _Tripwire(self, name)
        return self._import_module(name, package)

    def _watch_function(self, rule: str) -> None:
        owner, _, name = rule.rpartition(".")
        names = vars(sys.modules[owner]) if owner in sys.modules else {}
        function: Callable[..., object] | None = names.get(name)
        # Classes and ufuncs stay as they are: libraries rely on more than calling them.
        if function is None or not inspect.isfunction(inspect.unwrap(function)):
            return

        def watched(*args: object, **kwargs: object) -> object:
            return self.trip(rule) if _called_by_answer() else function(*args, **kwargs)

        names[name] = watched


class _Tripwire:
    def __init__(self, guard: Guard, name: str) -> None:
        self.__guard, self.__name = guard, name

    def __getattr__(self, attribute: str) -> "_Tripwire":
        return _Tripwire(self.__guard, f"{self.__name}.{attribute}")

    def __call__(self, *args: object, **kwargs: object) -> NoReturn:
        self.__guard.trip(self.__name)


def _called_by_answer() -> bool:
    return sys._getframe(2).f_code.co_filename.startswith(ANSWER_FILE)


def _input_without_prompt(prompt: object = "") -> str:
    """As in a terminal, a prompt is no part of the program's output."""
    return input()
