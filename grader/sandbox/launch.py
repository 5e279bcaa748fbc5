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
    "BLOCKGRADE_LANDLOCK_ABI",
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
        # Its error output is read only if it dies, so it must never wait for room to write.
        self._errors, their_errors = socket.socketpair()
        self._errors.setblocking(False)
        their_errors.setblocking(False)
        with theirs, their_errors:
            self.process = subprocess.Popen(
                command("grader.sandbox.inside.server_start"),
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=their_errors.fileno(),
                env=environment(),
                cwd="/",
                start_new_session=True,
            )

    def cause_of_death(self) -> str:
        """The last line of its traceback, or else how it ended."""
        try:
            status = self.process.wait(1)
        except subprocess.TimeoutExpired:
            return "one of its children ended before it was jailed"
        try:
            lines = (
                self._errors.recv(1 << 20, socket.MSG_PEEK).decode(errors="replace").splitlines()
            )
        except OSError:
            lines = []
        if status < 0:
            return f"it was ended by signal {-status}"
        return lines[-1] if lines else f"exit status {status}"

    def stop(self) -> None:
        self._errors.close()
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
