"""Names that NumPy 2 dropped but course material still teaches, with their replacements."""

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


def restore() -> None:
    import math

    import numpy as np

    for name, replacement in REPLACEMENTS.items():
        if name not in vars(np):
            setattr(np, name, eval(replacement, {"np": np, "math": math}))
            np.__all__.append(name)  # for `from numpy import *`
