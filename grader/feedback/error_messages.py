"""What Python's and NumPy's error messages mean, in words for a beginner."""

import re
from collections.abc import Callable

from grader.text import Text, joined, say


def value_is_none() -> Text:
    return say(
        "A value is None. A function with no `return` gives None, and so do `.sort()` and "
        "`.append()`."
    )


def meaning_of(error: str) -> Text | None:
    for pattern, explanation in _EXPLANATIONS:
        if found := re.search(pattern, error[:500], re.DOTALL):
            return explanation(*(each[:80] for each in found.groups() if each is not None))
    return None


# The first pattern that matches is used, and its groups are passed on.
_EXPLANATIONS: list[tuple[str, Callable[..., Text]]] = [
    (r"^TypeError: .*'?NoneType", value_is_none),
    (
        r"(?:string|list|tuple) indices must be integers.*not '?str",
        lambda: say(
            "A list or a string takes a number as its index. To look things up by name, use a "
            "dictionary."
        ),
    ),
    (
        r"invalid literal for int\(\) with base \d+: (.*)|could not convert string to float: (.*)",
        lambda text: say(
            "The text {text} is not one number of that kind. Use `.split()` for several, and "
            "`float(…)` for a fraction.",
            text=text,
        ),
    ),
    (
        r"can only concatenate str|unsupported operand type\(s\) for \S+ '(?:int|float)' and 'str'",
        lambda: say(
            "Text and a number are mixed. `input()` gives text: convert with `int(…)`, `float(…)` "
            "or `str(…)`."
        ),
    ),
    (
        r"^UnboundLocalError: .*?'(\w+)'",
        lambda name: say(
            "`{name}` is read before it has been given a value. The line that sets it comes "
            "later, or was skipped.",
            name=name,
        ),
    ),
    (
        r"^IndexError: index (-?\d+) is out of bounds.* size (\d+)",
        lambda index, size: say(
            "The index is {index}, but the array's length along that axis is {size}. Indices "
            "start at 0, and must be less than the length.",
            index=index,
            size=size,
        ),
    ),
    (
        r"^IndexError: (?:list|tuple|string|pop|list assignment) index out of range",
        lambda: say(
            "The index is past the end of the list. Indices start at 0, and must be less than the "
            "length."
        ),
    ),
    (
        r"^IndexError: (?:too many indices|invalid index to scalar)",
        lambda: say("There are more indices than the value has axes. Print its `.shape` to see."),
    ),
    (
        r"^IndexError: boolean index did not match",
        lambda: say("The mask is not as long as the array that it selects from."),
    ),
    (
        r"indices must be integers(?! or slices, not (?:tuple|list|str))|only integers, slices"
        r"|used as indices must be|object cannot be interpreted as an integer",
        lambda: say(
            "A whole number is needed here, but the value is something else, such as a float. "
            "Even 2.0 is a float: `/` always gives one. Use `//` or `int(…)`."
        ),
    ),
    (
        r"indices must be integers or slices|only integer scalar arrays can be converted",
        lambda: say(
            "A list takes one whole number as its index. For `a[i, j]` or many indices at once, "
            "make it an array with `np.array(…)`."
        ),
    ),
    (
        r"^KeyError: (?:np\.\w+\()?([^\n]*?)\)?$",
        lambda key: say(
            "There is no key or column {key}. If it is spelt right, decide what should happen for "
            "a key that was never "
            "stored; `.get(key, default)` can help.",
            key=key,
        ),
    ),
    (
        r"broadcast together with shapes (\(.*?\)) (\(.*?\))"
        r"|broadcast input array from shape (\(.*?\)) into shape (\(.*?\))",
        lambda *shapes: say(
            "Arrays of shapes {one} and {other} do not fit together. Their last axes must be "
            "equally long, or of length 1.",
            one=shapes[0],
            other=shapes[1],
        ),
    ),
    (
        r"shapes (\(.*?\)) and (\(.*?\)) not aligned",
        lambda one, other: say(
            "Matrices of shapes {one} and {other} cannot be multiplied: the first one's columns "
            "must be as many as the second one's rows.",
            one=one,
            other=other,
        ),
    ),
    (
        r"matmul: .*size (\d+) is different from (\d+)",
        lambda rows, columns: say(
            "The matrices cannot be multiplied: the first has {columns} columns, and the second "
            "{rows} rows.",
            rows=rows,
            columns=columns,
        ),
    ),
    (
        r"cannot reshape array of size (\d+) into shape (\(.*\))",
        lambda size, shape: say(
            "{size} numbers cannot fill the shape {shape}. Take the sizes from the input.",
            size=size,
            shape=shape,
        ),
    ),
    (
        r"truth value of (?:an? (?:empty )?array|a Series|a DataFrame)",
        lambda: say(
            "A whole array is used as one condition. Use `&` and `|` for `and` and `or`, `.all()` "
            "or `.any()`, or `np.where` to "
            "decide for each item."
        ),
    ),
    (
        r"only (?:length-1|size-1|0-dimensional) arrays can be converted",
        lambda: say(
            "This takes a single number, but was given an array. Functions from `math` do that; "
            "NumPy's, such as `np.exp`, take arrays."
        ),
    ),
    (
        r"setting an array element with a sequence",
        lambda: say(
            "Several numbers are put where one belongs, or the rows of an array differ in length."
        ),
    ),
    (
        r"(?:too many|not enough) values to unpack \(expected (\d+)|cannot unpack non-iterable",
        lambda *_: say(
            "The names on the left of `=`, or after `for`, are not as many as the values."
        ),
    ),
    (
        r"empty sequence|zero-size array|iterable argument is empty",
        lambda: say("The list or array is empty, so it has no largest or smallest item."),
    ),
    (
        r"math domain error|expected a (?:positive|nonnegative) input",
        lambda: say(
            "It takes the logarithm of 0 or less, or the square root of a negative number."
        ),
    ),
    (
        r"^ZeroDivisionError",
        lambda: say("It divides by zero. Think about when the divisor can be 0."),
    ),
    (r"^OverflowError", lambda: say("A number has grown too large for a float.")),
    (
        r"^AxisError: axis (-?\d+) is out of bounds for array of dimension (\d+)",
        lambda axis, count: say(
            "There is no axis {axis}: the array has {count}, and they are numbered from 0.",
            axis=axis,
            count=count,
        ),
    ),
    (
        r"unhashable type: '([\w.]+)'",
        lambda kind: say(
            "A value of type `{kind}` cannot be a dictionary's key or be in a set. Use one item "
            "of it, or "
            "`tuple(…)`.",
            kind=kind,
        ),
    ),
    (
        r"'([\w.]+)' object is not callable",
        lambda kind: say(
            "A value of type `{kind}` is called as if it were a function. Look for `(…)` in place "
            "of `[…]`, a "
            "missing `*`, or a variable with a function's name.",
            kind=kind,
        ),
    ),
    (
        r"'([\w.]+)' object (?:is not subscriptable|does not support item assignment)",
        lambda kind: say("`[…]` cannot be used like this on `{kind}`.", kind=kind),
    ),
    (
        r"'([\w.]+)' object is not iterable|object of type '([\w.]+)' has no len",
        lambda kind: say(
            "A list or array is needed here, but the value is one `{kind}`. To count up to a "
            "number, use `range(…)`.",
            kind=kind,
        ),
    ),
    (
        r"unsupported operand type\(s\) for (\S+?)(?: or pow\(\))?: '([\w.]+)' and '([\w.]+)'",
        lambda sign, one, other: joined(
            [
                say(
                    "`{sign}` does not work between `{one}` and `{other}`.",
                    sign=sign,
                    one=one,
                    other=other,
                ),
                _about_operands(sign, one, other),
            ]
        ),
    ),
    (r"ufunc 'bitwise_xor' not supported", lambda: _about_operands("^")),
    (r"can't multiply sequence by non-int", lambda: _about_operands("*", "list")),
    (
        r"Cannot cast (?:ufunc|array data)",
        lambda: say(
            "Floats are put where only integers can go. Convert with `.astype(float)` or "
            "`.astype(int)`, whichever you mean."
        ),
    ),
    (
        r"^TypeError: ([\w.]+)\(\) missing \d+ required positional arguments?: (.*)",
        lambda name, missing: say(
            "`{name}` is called without {missing}. If it is a method, call it on an object, made "
            "with `()`, and not on the class.",
            name=name,
            missing=missing,
        ),
    ),
    (
        r"^TypeError: ([\w.]+)\(\) takes .* but (\d+) (?:was|were) given",
        lambda name, count: say(
            "`{name}` cannot take {count} arguments. For a method, `self` counts as one.",
            name=name,
            count=count,
        ),
    ),
    (
        r"^TypeError: ([\w.]+)\(\) got an unexpected keyword argument '(\w+)'",
        lambda name, keyword: say(
            "`{name}` has no parameter called `{keyword}`.", name=name, keyword=keyword
        ),
    ),
    (
        r"^(?:ModuleNotFoundError: No module named|ImportError: cannot import name) '([\w.]+)'",
        lambda name: say(
            "`{name}` cannot be imported. Check its spelling, and whether the library still has "
            "it.",
            name=name,
        ),
    ),
    (
        r"^FileNotFoundError",
        lambda: say(
            "There is no such file here. Use the data or the file name that you are given, not a "
            "path of your own."
        ),
    ),
    (
        r"Sample larger than population|Cannot take a larger sample",
        lambda: say("It draws more different items than there are."),
    ),
    (
        r"^LinAlgError: (?:Singular|Last 2 dimensions)",
        lambda: say("The matrix is not square, or has no inverse."),
    ),
    (
        r"Expected 2D array, got (?:1D|scalar)",
        lambda: say(
            "scikit-learn needs a table with one row for each sample, but was given a flat array."
        ),
    ),
    (
        r"kth\(=\d+\) out of bounds",
        lambda: say("The position to partition at must be less than the length of the array."),
    ),
    (r"^NotFittedError", lambda: say("The model is used before `fit` has been called on it.")),
    (r"^RecursionError", lambda: say("The recursion never reaches a case that stops it.")),
]


def _about_operands(sign: str, *kinds: str) -> Text:
    if sign == "^":
        return say("In Python, a power is written `**`, not `^`.")
    if "list" in kinds:
        return say("Arithmetic on every item needs an array: convert the list with `np.array(…)`.")
    return Text()
