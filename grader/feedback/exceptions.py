"""Python's errors at run time, explained in the student's language.

The error must come from a public input, since its words are the student's code speaking.
"""

import builtins
import keyword
import math
import re
from collections.abc import Iterable
from difflib import get_close_matches

import numpy as np

from grader.feedback.error_messages import meaning_of, value_is_none
from grader.sandbox.request import Outcome
from grader.submission.lexer import code_only
from grader.submission.program import Program
from grader.text import Text, joined, say
from grader.values.show import show

_USUAL_IMPORTS = {
    "np": "import numpy as np",
    "pd": "import pandas as pd",
    "plt": "import matplotlib.pyplot as plt",
    "stats": "from scipy import stats",
    "Counter": "from collections import Counter",
    "defaultdict": "from collections import defaultdict",
    "reduce": "from functools import reduce",
    **{name: f"import {name}" for name in ("numpy", "math", "random", "operator", "copy")},
}
_PYTHON_2 = {"xrange": "range", "raw_input": "input", "unicode": "str", "long": "int"}
_PYTHON_2 |= {"iteritems": "items", "iterkeys": "keys", "itervalues": "values", "has_key": "in"}
_KNOWN = {"numpy": np, "numpy.linalg": np.linalg, "numpy.random": np.random, "math": math}
_KNOWN_TYPES = {"numpy.ndarray": np.ndarray, "list": list, "dict": dict, "str": str, "set": set}


def explain_exception(outcome: Outcome, program: Program) -> Text | None:
    explanation = _about_a_name(outcome.error, program) or meaning_of(outcome.error)
    if not explanation or not outcome.frames:
        return explanation
    frame = outcome.frames[-1]
    where = program.source_of(frame.path).where(frame.line)
    return say("In {where}: {explanation}", where=where, explanation=explanation)


def explain_nan(outcome: Outcome) -> Text | None:
    """Where a result holds NaN or infinity, NumPy's first warning says how it came about."""
    causes = {
        "Mean of empty slice": say("it takes the mean of no items"),
        r"(divide by zero|invalid value) encountered in log": say(
            "it takes the logarithm of 0 or less"
        ),
        "invalid value encountered in (sqrt|(scalar )?power)": say(
            "it takes the root of a negative number"
        ),
        r"(divide by zero|invalid value) encountered in (scalar |true_)?divide": say(
            "it divides by zero, or infinity by infinity"
        ),
        "overflow encountered": say("a number grows too large"),
    }
    warning = re.search("RuntimeWarning: (.*)", outcome.warned)
    found = (cause for words, cause in causes.items() if warning and re.match(words, warning[1]))
    if not (cause := next(found, None)) or not re.search(
        r"\b(nan|inf)\b", show(outcome.value, 50_000)
    ):
        return None
    return say("Your result holds NaN or infinity, because {cause}.", cause=cause)


def _about_a_name(error: str, program: Program) -> Text | None:
    code = code_only(program.source.text)
    if found := re.match(r"NameError: name '(\w+)' is not defined", error):
        first = say("`{name}` is not defined.", name=found[1])
        return joined([first, _instead_of_name(found[1], code)])
    if found := re.match(r"AttributeError: module '([\w.]+)' has no attribute '(\w+)'", error):
        first = say("`{module}` has nothing called `{name}`.", module=found[1], name=found[2])
        return joined([first, _did_you_mean(found[2], dir(_KNOWN.get(found[1])))])
    if found := re.match(r"AttributeError: '([\w.]+)' object has no attribute '(\w+)'", error):
        return _missing_attribute(found[1], found[2], code)
    return None


def _instead_of_name(name: str, code: str) -> Text:
    if name in _USUAL_IMPORTS:
        return say("Add `{line}` at the top.", line=_USUAL_IMPORTS[name])
    if name in _PYTHON_2:
        return say("That is Python 2. Use `{new}`.", new=_PYTHON_2[name])
    if re.search(rf"\bself\.{name}\b|def {name}\(\s*self\b", code):
        return say("Did you mean `{name}`?", name="self." + name)
    is_called = re.search(rf"(?<![\w.]){name}[(.]", code)
    if is_called and hasattr(np, name):
        return say("Did you mean `{name}`?", name="np." + name)
    words = {x for x in re.findall(r"(?<![\w.])[^\W\d]\w*", code) if not keyword.iskeyword(x)}
    guess = _did_you_mean(name, [*words, *dir(builtins)])
    if len(re.findall(rf"\b{name}\b", code)) == 1 and re.search(
        rf"(?m)return [\w, ]*\b{name}\b[\w, ]*$", code
    ):
        return joined([say("Store your result under the name that the return line uses."), guess])
    parameters = ",".join(re.findall(r"def \w+\((.*?)\)", code))
    names = set(re.findall(r"(?:^|,)\s*(\w+)", parameters)) - {"self"}
    unused = [each for each in names if len(re.findall(rf"\b{each}\b", code)) == 1]
    if not guess and len(unused) == 1:
        guess = say("Did you mean `{name}`?", name=unused[0])
    return guess or say("Give it a value first, or import it.")


def _missing_attribute(kind: str, name: str, code: str) -> Text:
    first = say("`{kind}` has no `.{name}`.", kind=kind, name=name)
    if kind == "NoneType":
        return value_is_none()
    if name not in code and (bare := re.search(r"(?m)= *([A-Z][a-z]*[A-Z]\w+) *$", code)):
        return say("`{name}` is a class. To make a model of it, write `{name}()`.", name=bare[1])
    if name in _PYTHON_2:
        advice = say("That is Python 2. Use `{new}`.", new=_PYTHON_2[name])
    elif kind in ("list", "tuple") and hasattr(np.ndarray, name):
        advice = say("Arrays have it: convert the list with `np.array(…)` first.")
    elif kind in ("numpy.ndarray", "matrix") and hasattr(list, name):
        advice = say("Lists have it: convert the array with `.tolist()` first.")
    elif kind in _KNOWN_TYPES:
        advice = _did_you_mean(name, dir(_KNOWN_TYPES[kind]))
    elif re.search(rf"\bclass {kind}\b", code):
        own = re.findall(r"(?:\bself\.|\bdef )(\w+)", code)
        advice = _did_you_mean(name, own) or say("Nothing has set it before this line runs.")
    else:
        advice = (
            say("Check its spelling. In scikit-learn, what `fit` learns ends in `_`.")
            if "sklearn" in code
            else Text()
        )
    return joined([first, advice])


def _did_you_mean(name: str, known: Iterable[str]) -> Text:
    spellings = {each.lower(): each for each in sorted(known) if each != name}
    close = get_close_matches(name.lower(), spellings, 1, cutoff=0.75)
    return say("Did you mean `{name}`?", name=spellings[close[0]]) if close else Text()
