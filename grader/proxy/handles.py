"""Stand-ins for the student's objects, classes and module."""

from __future__ import annotations

import types
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING, Any, NoReturn, cast

from grader.proxy.messages import Obstacle
from grader.sandbox.dialogue import EXTENDED_TYPES, OPERATORS, SPECIAL_METHODS

if TYPE_CHECKING:
    from grader.proxy.remote import Remote

# pytest and unittest take orders from attributes, so a student's object must not offer them any.
_OF_THE_TOOLS = ("pytest", "_pytest", "_fixture", "_mock", "_is_coroutine", "_ipython", "_spec_")
_HARMLESS = {"__doc__", "__name__", "__qualname__", "__dict__", "__slots__", "__annotations__"}
_HARMLESS |= {"__init__", "__bases__", "__mro__", "__defaults__", "__members__"}
_PYTHONS_OWN = {"generator": types.GeneratorType, "property": property}


class Unsupported(Exception):
    """The test does something that cannot reach into the jail."""

    def __init__(self, cause: str, obstacle: Obstacle = "") -> None:
        super().__init__(cause)
        self.obstacle = obstacle


def is_forwarded(name: str) -> bool:
    is_special = name.startswith("__") and name.endswith("__")
    return name in _HARMLESS if is_special else not name.startswith(_OF_THE_TOOLS)


class Handle:
    """Each has a subclass with just the special methods that the real object has."""

    __slots__ = ("_number", "_remote")
    _is_own = False  # its class is the student's, not a library's
    _base: Any = None  # the plain type that it extends, if any
    _has_equality = False  # of its own; otherwise it equals only itself
    _number: int
    _remote: Remote

    def __getattr__(self, name: str) -> Any:
        if not is_forwarded(name):
            raise AttributeError(name)
        return self._remote.ask("getattr", self, name)

    def __setattr__(self, name: str, value: Any) -> None:
        self._remote.ask("setattr", self, name, value)

    def __delattr__(self, name: str) -> None:
        self._remote.ask("delattr", self, name)

    def __str__(self) -> str:
        return str(self._remote.ask("str", self))

    def __repr__(self) -> str:
        return str(self._remote.ask("repr", self))

    def __dir__(self) -> list[str]:
        return list(filter(is_forwarded, self._remote.ask("dir", self)))

    def __bool__(self) -> bool:
        if self._is_own and not self._base:
            self._remote.trace.liberties.add("truth")
        return self._remote.ask("bool", self) is True

    def __instancecheck__(self, other: Any) -> bool:
        other = behind(other)
        return isinstance(other, Handle) and self._remote.ask("isinstance", other, self) is True

    def __subclasscheck__(self, other: Any) -> bool:
        return isinstance(other, Handle) and self._remote.ask("issubclass", other, self) is True

    def __mro_entries__(self, bases: object) -> NoReturn:
        raise Unsupported("a test cannot subclass a class of the student's")

    def __deepcopy__(self, _: object) -> Any:
        return self._remote.ask("call", self._remote.public("copy", "deepcopy"), self)

    def __copy__(self) -> Any:
        return self._remote.ask("call", self._remote.public("copy", "copy"), self)


def behind(value: Any) -> Any:
    """The handle of a copy that has one, such as a named tuple or an exception's class."""
    return vars(value).get("_handle", value) if hasattr(type(value), "_has_handle") else value


def new_handle(
    remote: Remote, number: int, name: str, is_own: bool, base: str, able: list[str]
) -> Handle:
    handle: Handle = object.__new__(_class_for(name[:100], is_own, base, SPECIAL_METHODS & {*able}))
    object.__setattr__(handle, "_remote", remote)
    object.__setattr__(handle, "_number", number)
    return handle


@cache
def _class_for(name: str, is_own: bool, base: str, able: frozenset[str]) -> type[Handle]:
    members: dict[str, Any] = {each: _special(each) for each in able}
    members |= {"__slots__": (), "_is_own": is_own, "_base": EXTENDED_TYPES.get(base)}
    members["__doc__"] = _forwarding("__doc__")
    if pretended := EXTENDED_TYPES.get(base) or _PYTHONS_OWN.get(name):
        members["__class__"] = property(lambda _: pretended)  # which `isinstance` goes by
    if name == "generator":  # `typing.Generator` looks for these on the class
        members |= {x: _forwarding(x) for x in ("send", "throw", "close")}
    members["_has_equality"] = "__eq__" in able
    members["__eq__"] = lambda self, other: self._remote.equality.are_equal(self, other)
    members.pop("__ne__", None)  # so that Python takes the opposite of `==`
    members.setdefault("__hash__", None if "__eq__" in able else object.__hash__)
    return cast("type[Handle]", _HandleClass(name, (Handle,), members))


def _forwarding(name: str) -> property:
    return property(lambda self: self._remote.ask("getattr", self, name))


class _HandleClass(type):
    """So that `type(shape) == Shape` holds, although `Shape` is itself only a handle."""

    def __eq__(cls, other: object) -> bool:
        return cls is other or (isinstance(other, Handle) and other.__name__ == cls.__name__)

    __hash__ = type.__hash__


def _special(name: str) -> Callable[..., Any]:
    def method(self: Handle, *args: Any, **named: Any) -> Any:
        remote = self._remote
        if name == "__call__":
            made = remote.ask("call", self, *args, **named)
            if self._number in remote.classes and not isinstance(behind(made), Handle):
                remote.trace.liberties.add("class")
            return made
        if name == "__exit__":  # a traceback cannot cross
            args = (*args[:2], None)
        if name in OPERATORS and not isinstance(args[0], Handle):
            if name == "__contains__" and hasattr(type(self), "__iter__") and not self._is_own:
                return any(each == args[0] for each in self)  # type: ignore[attr-defined]
            remote.trace.liberties.add(name)
        if name == "__next__":
            return remote.ask("special", self, name, may_stop=True)
        return remote.ask("special", self, name, *args, **named)

    return method


def with_handle(copy: Any, handle: Handle) -> Any:
    """A tuple, a string or a number that also has the attributes of the student's subclass."""
    base: Any = type(copy)
    made = _subclass_of(base)(copy)
    vars(made)["_handle"] = handle
    return made


@cache
def _subclass_of(base: type) -> type:
    members = {
        "_has_handle": True,
        "__getattr__": lambda self, name: getattr(vars(self)["_handle"], name),
        "__str__": lambda self: str(self._handle),
        "__repr__": lambda self: repr(self._handle),
    }
    return type(base.__name__, (base,), members)


class StudentsModule(types.ModuleType):
    def __init__(self, name: str, remote: Remote, exported: list[str]) -> None:
        super().__init__(name)
        vars(self).update(_remote=remote, _replaced={}, __all__=exported)

    def __getattr__(self, name: str) -> Any:
        if not is_forwarded(name):
            raise AttributeError(name)
        return self._remote.from_module(name)

    def __setattr__(self, name: str, value: Any) -> None:
        if name not in self._replaced:
            with suppress(AttributeError):
                self._replaced[name] = self._remote.ask("getattr", self._remote.module, name)
        self._remote.ask("setattr", self._remote.module, name, value)

    def __delattr__(self, name: str) -> None:
        """A patch finds nothing in our `__dict__`, and so undoes itself by deleting."""
        if name in self._replaced:
            self._remote.ask("setattr", self._remote.module, name, self._replaced.pop(name))
        else:
            self._remote.ask("delattr", self._remote.module, name)

    def __dir__(self) -> list[str]:
        return dir(self._remote.module)


class Missing:
    """What a test file imports and the student's file lacks. Only the tests that use it fail."""

    def __init__(self, remote: Remote, error: BaseException) -> None:
        self._remote, self._error = remote, error

    def fail(self, *_: object, **__: object) -> NoReturn:
        self._remote.refuse(self._error)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or not is_forwarded(name):
            raise AttributeError(name)
        self.fail()

    __call__ = __eq__ = __ne__ = __bool__ = __iter__ = __instancecheck__ = fail
    __hash__ = object.__hash__
