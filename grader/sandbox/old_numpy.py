"""Names that NumPy 2 dropped but course material still teaches, with their replacements."""

import ctypes
import math
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import numpy as np

REPLACEMENTS = {
    "mat": "np.asmatrix",
    "float": "float",
    "int": "int",
    "complex": "complex",
    "object": "object",
    "str": "str",
    "float_": "np.float64",
    "NaN": "np.nan",
    "NAN": "np.nan",
    "Inf": "np.inf",
    "Infinity": "np.inf",
    "infty": "np.inf",
    "PINF": "np.inf",
    "NINF": "-np.inf",
    "product": "np.prod",
    "cumproduct": "np.cumprod",
    "alltrue": "np.all",
    "sometrue": "np.any",
    "round_": "np.round",
    "row_stack": "np.vstack",
    "in1d": "np.isin",
    "trapz": "np.trapezoid",
    "math": "math",
}


_MISSING = {
    name: eval(replacement, {"np": np, "math": math})
    for name, replacement in REPLACEMENTS.items()
    if name not in vars(np)
}
_CONVERSIONS = {name: getattr(np.ndarray, name) for name in ("__float__", "__int__")}
# From CPython's PyTypeObject, and its Py_TPFLAGS_IMMUTABLETYPE.
_WORD, _WORDS_BEFORE_FLAGS, _IMMUTABLE = ctypes.sizeof(ctypes.c_void_p), 21, 1 << 8


def is_gone(name: str) -> bool:
    return name in _MISSING


def restore() -> None:
    vars(np).update(_MISSING)
    np.__all__.extend(_MISSING)  # for `from numpy import *`
    if _unlock_the_array_type():
        for name, original in _CONVERSIONS.items():
            setattr(np.ndarray, name, _also_for_one_item(original))


def take_away() -> None:
    """Undo `restore`, for a course that wants NumPy as it is."""
    for name in _MISSING:
        delattr(np, name)
        np.__all__.remove(name)
    with suppress(TypeError):  # if it could not be unlocked
        for name, original in _CONVERSIONS.items():
            setattr(np.ndarray, name, original)


def _also_for_one_item(convert: Callable[[Any], Any]) -> Callable[[Any], Any]:
    """NumPy used to take an array of one for a number, as in `int(np.sign(w @ x + b))`."""
    return lambda array: convert(np.asarray(array).reshape(()) if array.size == 1 else array)


def _unlock_the_array_type() -> bool:
    """Python lets a method of a C type be replaced only once the flag against that is cleared."""
    flags = ctypes.c_ulong.from_address(id(np.ndarray) + _WORDS_BEFORE_FLAGS * _WORD)
    if flags.value != np.ndarray.__flags__:  # this Python lays types out in some other way
        return False
    flags.value &= ~_IMMUTABLE
    return True
