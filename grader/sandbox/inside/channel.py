"""The child's end of its connection to the trusted side."""

import io
import os
import threading
from typing import Any

from msgspec import msgpack

from grader.sandbox import protocol


class Channel:
    def __init__(self, incoming: int, outgoing: int) -> None:
        self._incoming, self._outgoing = io.FileIO(incoming, closefd=False), outgoing
        self._sending = threading.RLock()  # any of the program's threads may cause a notice

    def receive(self, decoder: msgpack.Decoder[Any]) -> Any:
        size = int.from_bytes(self._read(protocol.HEADER_BYTES), "big")
        return decoder.decode(self._read(size))

    def send(self, message: object) -> None:
        data = memoryview(protocol.frame(message))
        with self._sending:
            while data:
                data = data[os.write(self._outgoing, data) :]

    def _read(self, size: int) -> bytearray:
        data = bytearray(size)
        unfilled = memoryview(data)
        while unfilled:
            if not (count := self._incoming.readinto(unfilled)):
                os._exit(0)
            unfilled = unfilled[count:]
        return data
