"""The student's exceptions, raised again in the test process.

A built-in exception keeps its class. One of the student's own gets a class with the same name and
bases. None can skip a test, end the run, or stop a loop that is not over that object.
"""

import builtins
import sys
from contextlib import suppress
from typing import Any

from grader.proxy.handles import Handle, is_forwarded

# Not unittest's, which give orders to the tests.
_LIBRARIES = {*sys.stdlib_module_names, "numpy", "pandas", "scipy", "sklearn"} - {"unittest", "bdb"}


class _WithHandle(type):
    _has_handle = True

    def __call__(cls: Any, *args: Any, **named: Any) -> Any:
        """When a test makes the student's exception, the student's own class does the work."""
        if "_handle" not in vars(cls):  # it is the test's own subclass
            return super().__call__(*args, **named)
        itself = cls._handle(*args, **named)
        return instance_of(cls, list(itself.args), str(itself), itself, may_stop=True)


def class_for(handle: Handle, module: str, name: str, bases: list[Any]) -> type[BaseException]:
    home = sys.modules.get(module) if module.partition(".")[0] in _LIBRARIES else None
    known = getattr(builtins if module == "builtins" else home, "__dict__", {}).get(name)
    if isinstance(known, type) and issubclass(known, Exception | SystemExit):
        return known
    usable = [x for x in bases if isinstance(x, type) and issubclass(x, Exception | SystemExit)]
    members = {
        "_handle": handle,
        "__getattr__": _attribute,
        "__str__": _text,
        "__module__": "answer",
    }
    made: Any = _WithHandle(name[:100], tuple(dict.fromkeys(usable)) or (Exception,), members)
    return made  # type: ignore[no-any-return]


def instance_of(
    kind: type[BaseException], args: list[Any], text: str, itself: Handle, may_stop: bool
) -> BaseException:
    if issubclass(kind, StopIteration | StopAsyncIteration) and not may_stop:
        return Stopped(text)
    if kind.__module__ == "builtins":
        with suppress(Exception):
            return kind(*args)
    error = kind.__new__(kind)
    error.args = tuple(args) if isinstance(kind, _WithHandle) else (text,)
    vars(error).update(_itself=itself, _text=text)
    return error


def original_of(value: Any) -> Any:
    """The handle of the exception in the jail that this one stands for, or else None."""
    return vars(value).get("_itself") if isinstance(value, BaseException) else None


class Stopped(RuntimeError):
    """In place of a `StopIteration`, which would end a `map` in the test as if all were well."""


def _attribute(error: BaseException, name: str) -> Any:
    if "_itself" not in vars(error) or name.startswith("__") or not is_forwarded(name):
        raise AttributeError(name)
    return getattr(vars(error)["_itself"], name)


def _text(error: BaseException) -> str:
    return str(vars(error).get("_text") or BaseException.__str__(error))
