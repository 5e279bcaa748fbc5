"""Making every random generator repeatable, including those that a program leaves unseeded."""

import random
from typing import Any

import numpy as np

_stream = random.Random()
_seed_python = random.Random.seed


def install() -> None:
    def seed(self: random.Random, a: Any = None, version: int = 2) -> None:
        _seed_python(self, _stream.getrandbits(128) if a is None else a, version)

    random.Random.seed = seed  # type: ignore[method-assign]
    random.seed = random._inst.seed
    # Where default_rng(), RandomState() and np.random.seed() get their entropy.
    np.random.bit_generator.randbits = _stream.getrandbits  # type: ignore[attr-defined]


def reset(seed: int) -> None:
    _seed_python(_stream, seed)
    random.seed(_stream.getrandbits(64))
    np.random.seed(_stream.getrandbits(32))
