"""Running an author's `hidden.py` and `check.py`, and blaming the right line when they fail."""

import inspect
import sys
import threading
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache, partial
from importlib import import_module, invalidate_caches
from pathlib import Path
from types import ModuleType
from typing import Any

from grader.course.declare import Function
from grader.course.spec import Limits
from grader.course.time_limit import within
from grader.errors import CourseError

_IMPORT_ALLOWANCE = 4  # times a call's limit, since a file may import heavy libraries
_importing = threading.Lock()
_loaded: dict[str, ModuleType] = {}  # unlike `sys.modules`, without those that were stopped


def load_module(exercises: Path, path: Path, version: str, limits: Limits) -> dict[str, Any]:
    """Its names. It is imported within a package, so that `from ..shared import x` works."""
    if not path.exists():
        return {}
    package = f"_exercises_{version}"  # an edited exercise is a new package
    name = ".".join((package, *path.relative_to(exercises).with_suffix("").parts))
    with _importing, blamed_on(path):
        if name in _loaded:
            return vars(_loaded[name])
        if package not in sys.modules:
            sys.modules[package] = ModuleType(package)
            sys.modules[package].__path__ = [str(exercises)]
            invalidate_caches()
        # Cached bytecode would miss an edit that keeps the file's size and second.
        before, sys.dont_write_bytecode = sys.dont_write_bytecode, True
        try:
            seconds = _IMPORT_ALLOWANCE * limits.author_seconds
            _loaded[name] = within(seconds, partial(import_module, name), path, "the file")
            return vars(_loaded[name])
        finally:
            sys.dont_write_bytecode = before


def marked(names: Mapping[str, Any], role: str) -> Function | None:
    """The last function in a module that has this role, its own or imported."""
    found = [x for x in names.values() if inspect.isfunction(x) and vars(x).get("role") == role]
    return found[-1] if found else None


def call_in_time(function: Function, role: str, limits: Limits, /, *args: Any, **named: Any) -> Any:
    """Raises NeverEnded, which names the function by its role, such as "the generator"."""
    work = partial(function, *args, **named)
    while isinstance(function, partial):
        function = function.func
    what = f"{role} {getattr(function, '__name__', type(function).__name__)}"
    return within(limits.author_seconds, work, file_of(function) or Path("hidden.py"), what)


def file_of(function: Function | None) -> Path | None:
    """None for what is not a plain function, such as a ready-made check."""
    return Path(function.__code__.co_filename) if inspect.isfunction(function) else None


def call_by_name(function: Function, values: Mapping[str, Any]) -> Any:
    return function(**asked_for(function, values))


def asked_for(function: Function, values: Mapping[str, Any]) -> dict[str, Any]:
    parameters = _parameters(function)
    if any(each.kind is each.VAR_KEYWORD for each in parameters.values()):
        return dict(values)
    return {name: values[name] for name in parameters if name in values}


def has_parameter(function: Function | None, name: str) -> bool:
    return function is not None and name in _parameters(function)


@cache
def _parameters(function: Function) -> Mapping[str, inspect.Parameter]:
    return inspect.signature(function).parameters


def describe(error: BaseException, path: Path) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == str(path)]
    where = f"line {lines[-1]}: " if lines else ""
    return f"{where}{type(error).__name__}: {error}"


@contextmanager
def blamed_on(path: Path, doing: str = "") -> Iterator[None]:
    try:
        yield
    except CourseError:
        raise
    except (Exception, SystemExit) as error:
        raise CourseError(path, f"{doing}{describe(error, path)}") from error
