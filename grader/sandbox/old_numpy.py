"""Names that NumPy 2 dropped but course material still teaches, with their replacements."""

import math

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


def is_gone(name: str) -> bool:
    return name in _MISSING


def restore() -> None:
    vars(np).update(_MISSING)
    # `float(a.T * b)`, the usual end of a sum written with np.mat, has gone too.
    for kind in (float, int):
        setattr(np.matrix, f"__{kind.__name__}__", lambda self, kind=kind: kind(self.item()))
    np.__all__.extend(_MISSING)  # for `from numpy import *`


def take_away() -> None:
    """Undo `restore`, for a course that wants NumPy as it is."""
    for name in _MISSING:
        delattr(np, name)
        np.__all__.remove(name)
    del np.matrix.__float__, np.matrix.__int__
