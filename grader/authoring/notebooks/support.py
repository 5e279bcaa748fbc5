"""What the tests of an imported notebook share. It becomes the level's conftest.py."""

import hashlib
import re
import sys
import types
import unittest
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import pytest

_ABSENT = object()


def plain(text: str) -> str:
    """Output without what differs between versions: its spacing, and NumPy's names for scalars."""
    text = re.sub(r"\bnp\.(True|False)_", r"\1", text)
    text = re.sub(r"\bnp\.(?:float\d+|u?int\d+|str_)\(([^()]*)\)", r"\1", text)
    return " ".join(text.split())


def shown(value: object) -> str:
    """What a notebook shows for a cell that ends with this value."""
    return plain(repr(value))


def described(value: object) -> str:
    """A value's type and contents, with floats rounded to two places. A long one is hashed."""
    text = f"{type(value).__name__} {_contents(value)}"
    return text if len(text) <= 200 else f"{text[:60]}... {_digest(text)}"


def hashed(value: object) -> str:
    return _digest(described(value))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:20]


def _contents(value: Any) -> str:
    library = type(value).__module__.partition(".")[0]
    if library == "pandas" and hasattr(value, "to_dict"):
        value = value.to_dict()
    elif library in ("numpy", "pandas") and hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, float):
        return repr(round(value, 2) + 0.0)  # adding zero turns -0.0 into 0.0
    if isinstance(value, dict):
        pairs = (f"{_contents(key)}: {_contents(each)}" for key, each in value.items())
        return "{" + ", ".join(sorted(pairs)) + "}"
    if isinstance(value, set | frozenset):
        return "{" + ", ".join(sorted(map(_contents, value))) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_contents, value)) + "]"
    return re.sub(r" at 0x[0-9a-f]+", "", repr(value))


def is_instance(value: object, kinds: Any) -> bool:
    """A library's object stays in the jail, and its stand-in has only the name of its class."""
    listed = kinds if isinstance(kinds, tuple) else (kinds,)
    return any(isinstance(value, x) or type(value).__name__ == x.__name__ for x in listed)


class Names(Mapping[str, Any]):
    """The student's variables, for a test that looks them up by name."""

    def __init__(self, module: object) -> None:
        self._module = module

    def __getitem__(self, name: str) -> Any:
        try:
            return getattr(self._module, name)
        except AttributeError:
            raise KeyError(name) from None

    def __iter__(self) -> Iterator[str]:
        return iter(dir(self._module))

    def __len__(self) -> int:
        return len(dir(self._module))


class Changes:
    """Changes to the student's variables and functions, which can be undone."""

    def __init__(self) -> None:
        self._originals: dict[tuple[object, str], object] = {}

    def set(self, module: object, name: str, value: object) -> None:
        self._originals.setdefault((module, name), getattr(module, name, _ABSENT))
        if value is not _ABSENT:
            setattr(module, name, value)
        elif hasattr(module, name):
            delattr(module, name)

    def delete(self, module: object, name: str) -> None:
        self.set(module, name, _ABSENT)

    def undo(self) -> None:
        for (module, name), value in self._originals.items():
            self.set(module, name, value)


@pytest.fixture
def for_this_test() -> Iterator[Changes]:
    changes = Changes()
    yield changes
    changes.undo()


def pytest_pycollect_makeitem(collector: Any, obj: object) -> list[object] | None:
    """A function that `import *` has brought in is no test, whatever it is called."""
    return None if getattr(obj, "__module__", "") == collector.module.__name__ else []


def _raises(*kinds: type[BaseException]) -> Callable[..., Any]:
    def decorate(function: Callable[..., Any]) -> Callable[..., None]:
        return lambda *x, **y: unittest.TestCase().assertRaises(kinds, function, *x, **y)

    return decorate


def _provide_nose() -> None:
    """nose no longer runs on today's Python. Its assertions were unittest's, under other names."""
    case = unittest.TestCase()
    tools: dict[str, Any] = {
        re.sub("[A-Z]", lambda capital: f"_{capital[0].lower()}", name): getattr(case, name)
        for name in dir(case)
        if re.fullmatch("assert[A-Z][A-Za-z]+", name)
    }
    for name in ("equal", "not_equal", "almost_equal", "not_almost_equal"):
        tools[f"assert_{name}s"] = tools[f"assert_{name}"]
    tools |= {"assert_raises_regexp": case.assertRaisesRegex, "raises": _raises}
    tools |= {
        "assert_regexp_matches": case.assertRegex,
        "assert_items_equal": case.assertCountEqual,
    }
    tools |= {"eq_": case.assertEqual, "ok_": case.assertTrue}
    nose, module = types.ModuleType("nose"), types.ModuleType("nose.tools")
    vars(module).update(tools)
    vars(nose).update(tools=module)
    sys.modules.update({"nose": nose, "nose.tools": module})


if __name__ == "conftest":
    _provide_nose()
