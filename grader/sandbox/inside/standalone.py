"""The child as an ordinary subprocess, with no jail: the portable runner's other end."""

import os
import tempfile

from grader.sandbox.inside import libraries, worker
from grader.sandbox.inside.streams import Streams


def main() -> None:
    channel = worker.Channel(os.dup(0), os.dup(1))
    libraries.preload_basics()
    os.chdir(channel.receive(str))
    worker.serve(channel, Streams(_temporary_file), worker.MemoryGauge())


def _temporary_file() -> int:
    with tempfile.TemporaryFile() as file:
        return os.dup(file.fileno())
