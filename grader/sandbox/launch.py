"""Starting a clean interpreter. Kept light, so that it can run before anything heavy loads."""

import atexit
import os
import socket
import subprocess
import sys
from importlib.util import find_spec

_PASSED_ON = (
    "LD_LIBRARY_PATH",
    "DYLD_LIBRARY_PATH",
    "OPENBLAS_CORETYPE",  # some virtual CPUs compute wrongly without these two
    "OPENBLAS_L2_SIZE",
    *(("SYSTEMROOT", "PATH", "TEMP", "TMP", "USERPROFILE") if os.name == "nt" else ()),
)
_FIXED = {
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "VECLIB_MAXIMUM_THREADS": "1",
    "JOBLIB_MULTIPROCESSING": "0",
    "MALLOC_ARENA_MAX": "1",  # else each thread reserves 64 MB of the memory limit
    "MPLBACKEND": "agg",
}


def environment() -> dict[str, str]:
    return {name: os.environ[name] for name in _PASSED_ON if name in os.environ} | _FIXED


def library_folders() -> list[str]:
    """The folders of installed packages, wherever the user put them."""
    folders = [path for path in sys.path if path.endswith(("site-packages", "dist-packages"))]
    if (numpy := find_spec("numpy")) and numpy.origin:
        folders.append(_up(numpy.origin, 2))
    return list(dict.fromkeys(folders))


def command(module: str) -> list[str]:
    start = f"import sys; sys.path += sys.argv[1:]; from {module} import main; main()"
    return [sys.executable, "-P", "-s", "-c", start, *library_folders(), _up(__file__, 3)]


def _up(path: str, levels: int) -> str:
    return os.path.abspath(path).rsplit(os.sep, levels)[0]  # noqa: PTH100 - pathlib is slow to load


class ServerProcess:
    """A fork server that is starting up and has not been told anything yet."""

    def __init__(self) -> None:
        self.control, theirs = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
        with theirs:
            self.process = subprocess.Popen(
                command("grader.sandbox.inside.fork_server"),
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env=environment(),
                cwd="/",
                start_new_session=True,
            )

    def stop(self) -> None:
        self.control.close()
        self.process.kill()
        self.process.wait()


_spare: list[ServerProcess] = []


def start_early() -> None:
    """Let a fork server import NumPy while the caller imports its own libraries."""
    if sys.platform == "linux":
        _spare.append(ServerProcess())
        atexit.register(_stop_spare)


def take_server() -> ServerProcess:
    return _spare.pop() if _spare else ServerProcess()


def _stop_spare() -> None:
    while _spare:
        _spare.pop().stop()
