"""The child as an ordinary subprocess, with no jail: the portable runner's other end."""

import os
import tempfile

from msgspec import msgpack

from grader.sandbox.inside import libraries, worker
from grader.sandbox.inside.channel import Channel
from grader.sandbox.inside.memory import Memory
from grader.sandbox.inside.streams import Streams


def main() -> None:
    channel = Channel(os.dup(0), os.dup(1))
    libraries.preload_basics()
    folder = channel.receive(msgpack.Decoder(str))
    worker.serve(channel, Streams(_temporary_file), Memory(), folder, forked=False)


def _temporary_file() -> int:
    with tempfile.TemporaryFile() as file:
        return os.dup(file.fileno())
