"""A test process's channel, which also ends the process if a test is stuck by itself."""

import faulthandler
import math
import os
from select import select
from time import monotonic
from typing import Any

from msgspec import msgpack

from grader.sandbox.inside.channel import Channel

SLACK_SECONDS = 1.0


class WatchedChannel(Channel):
    _watched_since = -math.inf

    def next_request(self, decoder: msgpack.Decoder[Any], seconds: float) -> Any:
        """The process has about that long to deal with it. Waiting for a request does not count.

        Setting the timer starts a thread, so requests that follow each other closely share one.
        """
        if os.name != "posix" or not select([self._incoming], [], [], SLACK_SECONDS)[0]:
            faulthandler.cancel_dump_traceback_later()
            self._watched_since = -math.inf
        request = self.receive(decoder)
        if monotonic() - self._watched_since > SLACK_SECONDS:
            faulthandler.dump_traceback_later(seconds + 2 * SLACK_SECONDS, exit=True, file=2)
            self._watched_since = monotonic()
        return request
