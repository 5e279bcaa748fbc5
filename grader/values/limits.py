"""What may cross between the trusted side and a child, and the refusals of everything else."""

MAX_BYTES = 8 << 20
MAX_ITEMS = 1_000_000
MAX_DEPTH = 100
MAX_KEYS = 10_000  # in one dict, since keys chosen to collide cost quadratic time
MAX_INT_BITS = 4096


class NotPlain(ValueError):
    """A value, or bytes, that cannot cross the boundary."""


class Malformed(NotPlain):
    """Bytes that the encoder would never have written."""


class TooLarge(NotPlain):
    """Plain, but past the limits above, as a value that contains itself is."""
