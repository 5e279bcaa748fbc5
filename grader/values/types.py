"""The list of all types of value."""

from functools import lru_cache
from typing import Any

from grader.values.arrays import Array
from grader.values.base import ValueType
from grader.values.containers import Dict, List, Tuple
from grader.values.dates import Duration, Moment, Period, TimeOfDay
from grader.values.limits import NotPlain
from grader.values.scalars import Bytes, Nothing, Number, String
from grader.values.sets import FrozenSet, Set
from grader.values.sparse import Sparse
from grader.values.tables.types import Interval, Series, Table

# A class belongs to the first that includes it. NumPy's durations are numbers too, one of SciPy's
# sparse matrices is a dict, the keys of a dict are a set, and much converts to an array.
TYPES: tuple[ValueType, ...] = (
    *(Nothing(), Duration(), Number(), String(), Bytes(), Moment(), TimeOfDay(), Period()),
    *(Table(), Series(), Interval(), Sparse()),
    *(Dict(), List(), Tuple(), FrozenSet(), Set(), Array()),
)
MAX_DENSE_CELLS = 10_000_000  # past these, a value's sparse matrices stay sparse
BY_TAG = {tag: each for each in TYPES for tag in each.tags}


def type_of(value: object) -> ValueType:
    """Raises NotPlain, naming the class, for a value of no type of ours."""
    cls: type = type(value)
    return _type_of_class(cls)


def sort_key(value: object) -> tuple[str, Any]:
    """Puts values of any types in one order, in which equal values are neighbours."""
    value_type = type_of(value)
    return value_type.family, value_type.sort_key(value, sort_key)


def as_arrays(value: Any) -> Any:
    """With each table and sparse matrix in it as an array; the same object if there is none."""
    room = MAX_DENSE_CELLS

    def convert(part: Any) -> Any:
        nonlocal room
        room -= (value_type := type_of(part)).cells_as_array(part)
        return value_type.as_arrays(part, convert) if room >= 0 else part

    return convert(value)


@lru_cache(maxsize=256)
def _type_of_class(cls: type) -> ValueType:
    for each in TYPES:
        if each.includes(cls):
            return each
    raise NotPlain(cls.__name__)
