"""How much may cross between the trusted side and a child, and the refusals of everything else."""

from typing import Literal

from msgspec import Struct

from grader.text import Text, say

MAX_DEPTH = 100
MAX_INT_BITS = 4096

Measure = Literal["bytes", "items", "keys", "depth", "bits"]


class Budget(Struct, frozen=True, array_like=True):
    bytes: int
    items: int  # Python objects. The cells of a numeric array count only as bytes
    keys: int  # in one dict or set, strings aside: others can be chosen to collide, which is slow


INPUT = Budget(bytes=256 << 20, items=50_000_000, keys=50_000_000)
RESULT = Budget(bytes=8 << 20, items=1_000_000, keys=10_000)


def result_budget(input_bytes: int, input_items: int) -> Budget:
    """Room for twice the inputs besides, so that a large table can be cleaned and returned."""
    return Budget(RESULT.bytes + 2 * input_bytes, RESULT.items + 2 * input_items, RESULT.keys)


class Excess(Struct, frozen=True, array_like=True):
    """A limit that was passed. Counting stops there, so the true size may be greater still."""

    measure: Measure
    size: int
    limit: int

    def describe(self) -> Text:
        size, limit = self.size, self.limit
        match self.measure:
            case "bytes":
                return say(
                    "it takes {size:,.1f} MB or more, and the limit is {limit:,.0f} MB",
                    size=size / 2**20,
                    limit=limit / 2**20,
                )
            case "items":
                message = say("it has {size:,} items or more", size=size)
            case "keys":
                message = say("a dict or set in it has {size:,} keys that are not text", size=size)
            case "bits":
                message = say("an integer in it has {size:,} bits", size=size)
            case "depth":
                return say("it is nested over {limit} deep, or contains itself", limit=limit)
        return say("{excess}, and the limit is {limit:,}", excess=message, limit=limit)


class NotPlain(ValueError):
    """A value that cannot cross the boundary. The argument names its type."""


class Malformed(NotPlain):
    """Bytes that the encoder would never have written."""


class TooLarge(NotPlain):
    def __init__(self, measure: Measure, size: int, limit: int) -> None:
        super().__init__(measure, size, limit)
        self.excess = Excess(measure, min(size, 2**62), limit)
