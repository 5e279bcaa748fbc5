"""The web server, with its own worker processes."""

import io
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.core.servers.basehttp import get_internal_wsgi_application
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import BaseWSGIServer, create_server
from waitress.task import WSGITask

from grader.web.middleware import ARRIVED

THREADS = 4
# A browser shows our refusal of an oversized upload only if we have taken all of it in.
MAX_BYTES_TAKEN_IN = 256 << 20


class _StampedRequest(HTTPRequestParser):
    def received(self, data: bytes) -> int:
        self.arrived = time.time()
        return super().received(data)


class _StampedTask(WSGITask):
    """Lateness goes by a request's last byte, not by when a thread is free to look at it."""

    def get_environment(self) -> Any:
        environment: Any = super().get_environment()
        environment[ARRIVED] = self.request.arrived  # type: ignore[attr-defined]
        return environment


class _StampedChannel(HTTPChannel):
    parser_class = _StampedRequest
    task_class = _StampedTask


def listen(host: str, port: int) -> Any:
    call_command("check", stdout=io.StringIO())  # loads the views and opens the queue, or fails now
    # A thread gives up Python's lock at each query. By default it would wait 5 ms to get it back,
    # and all that while its transaction would keep the workers from writing.
    sys.setswitchinterval(0.0003)
    proxy: dict[str, Any] = {
        "trusted_proxy": settings.PROXY,
        "trusted_proxy_headers": "x-forwarded-for x-forwarded-proto",
    }
    listeners: dict[int, Any] = {}
    server = create_server(
        get_internal_wsgi_application(),
        listeners,
        host=host,
        port=port,
        threads=THREADS,
        connection_limit=_raise_descriptor_limit() // 2,
        asyncore_use_poll=True,
        channel_timeout=30,
        max_request_body_size=MAX_BYTES_TAKEN_IN,
        ident="blockgrade",
        **(proxy if settings.PUBLIC_URL else {}),
    )
    for listener in (each for each in listeners.values() if isinstance(each, BaseWSGIServer)):
        listener.channel_class = _StampedChannel
    return server


def _raise_descriptor_limit() -> int:
    """Each browser keeps several connections open."""
    import resource

    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    wanted = 8192 if hard == resource.RLIM_INFINITY else min(hard, 8192)
    resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    return wanted


@contextmanager
def workers(count: int) -> Iterator[None]:
    """Keep so many running. Each ends when its standard input does, and so with us."""
    command = [
        sys.executable,
        "-P",
        "-m",
        "grader",
        "worker",
        "--data",
        str(settings.DATA.path),
        "--child",
    ]
    stopping = threading.Event()

    def supervise() -> None:
        while not stopping.is_set():
            with subprocess.Popen(
                command, stdin=subprocess.PIPE, start_new_session=True
            ) as process:
                while process.poll() is None and not stopping.wait(0.5):
                    pass

    threads = [threading.Thread(target=supervise, daemon=True) for _ in range(count)]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        stopping.set()
        for thread in threads:
            thread.join()
