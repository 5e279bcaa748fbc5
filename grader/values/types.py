"""The list of all types of value."""

from functools import lru_cache

from grader.values.arrays import Array
from grader.values.base import ValueType
from grader.values.containers import Dict, List, Tuple
from grader.values.limits import NotPlain
from grader.values.scalars import Nothing, Number, String

# A class belongs to the first that includes it. Arrays are last, since much converts to one.
TYPES: tuple[ValueType, ...] = (Nothing(), Number(), String(), Dict(), List(), Tuple(), Array())
BY_TAG = {tag: each for each in TYPES for tag in each.tags}


def type_of(value: object) -> ValueType:
    """Raises NotPlain, naming the class, for a value of no type of ours."""
    cls: type = type(value)
    return _type_of_class(cls)


@lru_cache(maxsize=256)
def _type_of_class(cls: type) -> ValueType:
    for each in TYPES:
        if each.includes(cls):
            return each
    raise NotPlain(cls.__name__)
