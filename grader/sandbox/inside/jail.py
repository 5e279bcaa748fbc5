"""The jail that a child enters before it reads its job.

Theory of operation. Three layers, none needing privileges:

- seccomp allows a short list of system calls. That alone rules out the network, new processes,
  signals, links, and changes to a file's mode or times, on any kernel (see `syscalls`).
- Landlock lets the child read the interpreter and its libraries, and write in its own folder.
  Without Landlock, root gets the same effect another way. The child becomes a user who owns
  nothing and is shown to be shut out of everything private; seccomp refuses every write; and the
  trusted side writes in the folder on the child's behalf (see `sandbox.broker`).
- Resource limits bound memory, descriptors and a file's size. The trusted side meters time and
  the folder's size from outside.

Whatever is slow is prepared once, in the fork server; `enter` is a handful of system calls.
"""

import ctypes
import os
import pwd
import resource
import signal
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy

from grader.sandbox.inside import kernel, landlock, readable
from grader.sandbox.inside.landlock import LIST, READ, WRITE

if TYPE_CHECKING:
    from grader.sandbox.inside.syscalls import Filter

MAX_DESCRIPTORS = 64


class NoJail(Exception):
    pass


@cache
def system_call_filter() -> "Filter":
    try:
        from grader.sandbox.inside.syscalls import Filter

        return Filter(has_landlock=bool(landlock.abi()))
    except (ImportError, OSError, RuntimeError) as error:
        raise NoJail(f"libseccomp is missing or unusable ({error})") from error


class Jail:
    def __init__(
        self, private: list[str], hidden: list[str], libraries: list[str], scratch: str
    ) -> None:
        self._abi, self._filter = landlock.abi(), system_call_filter()
        self._private, self._libraries, self._scratch = private, libraries, scratch
        if self._abi:
            self.name = "landlock"
            self._prepare_rules(readable.paths(libraries, [*private, *hidden, scratch]))
        elif os.geteuid() == 0:
            self.name = "uid"
            taken = {user.pw_uid for user in pwd.getpwall()}
            self._uid = next(uid for uid in range(61184, 65520) if uid not in taken)
        else:
            raise NoJail("this kernel has no Landlock (Linux 5.13 or newer, with it enabled)")

    def make_folder(self) -> str:
        folder = f"{self._scratch}/{os.urandom(12).hex()}"
        os.mkdir(folder, 0o700)  # noqa: PTH102 - a Path costs more than the call
        if not self._abi:
            os.chmod(folder, 0o755)  # noqa: PTH101
        return folder

    def enter(self, folder: str, server: int) -> None:
        _limit(resource.RLIMIT_NOFILE, MAX_DESCRIPTORS)
        _limit(resource.RLIMIT_CORE, 1)  # 1, unlike 0, also stops a dump piped to a handler
        kernel.prctl(kernel.SET_NO_NEW_PRIVS, 1)
        if self._abi:
            own_rules = landlock.ruleset(self._abi, [*self._all_but_scratch, (folder, WRITE)])
            landlock.restrict(self._shared_rules)
            landlock.restrict(own_rules)
        else:
            self._become_nobody()
        kernel.drop_capabilities()
        kernel.prctl(kernel.SET_PDEATHSIG, signal.SIGKILL)  # after setuid, which clears it
        if os.getppid() != server:
            raise NoJail("the fork server died")
        kernel.prctl(kernel.SET_SECCOMP, 2, ctypes.addressof(self._filter.program))

    def prove(self, folder: str) -> None:
        """From inside: on some file systems, Landlock refuses even what its rules allow."""
        try:
            for path in (os.__file__, numpy.__file__):
                Path(path).read_bytes()
            for library in filter(Path.is_dir, map(Path, self._libraries)):
                next(library.iterdir(), None)
            if self._abi:
                Path(folder, "proof").write_bytes(b"")
                Path(folder, "proof").unlink()
        except PermissionError as error:
            raise NoJail(
                f"a jailed program cannot use {error.filename}, so right answers would fail. "
                "Landlock does not work on some file systems, such as 9p (WSL's /mnt/c). Keep "
                "Python, its libraries and the temporary folder on a Linux disk, such as under ~"
            ) from None

    def _prepare_rules(self, readable_paths: list[tuple[str, bool]]) -> None:
        """A child gets two sets of rules, and may do only what both allow.

        The long one is built once, and allows every child's folder. The short one is built by
        each child, and allows everything but the folders of the others.
        """
        rules = [(path, READ if contents else LIST) for path, contents in readable_paths]
        rules += [(os.devnull, WRITE)]
        self._shared_rules = landlock.ruleset(self._abi, [*rules, (self._scratch, WRITE)])
        above_scratch = set(Path(self._scratch).parents)
        highest = {
            next((x for x in (*reversed(path.parents), path) if x not in above_scratch), None)
            for path in (Path(name) for name, _ in rules)
        }
        self._all_but_scratch = [(str(path), WRITE) for path in highest if path]

    def _become_nobody(self) -> None:
        os.setgroups([])
        os.setgid(self._uid)
        os.setuid(self._uid)
        cause = "this kernel has no Landlock, and an unprivileged user"
        for path in self._private:
            if any(os.access(path, mode) for mode in (os.R_OK, os.W_OK, os.X_OK)):
                raise NoJail(f"{cause} can reach {path} (chmod go-rwx it)")
        for path in (os.__file__, *self._libraries):
            if not os.access(path, os.R_OK):
                raise NoJail(f"{cause} cannot read Python's own {path}")


def _limit(kind: int, value: int) -> None:
    hard = resource.getrlimit(kind)[1]
    value = value if hard == resource.RLIM_INFINITY else min(value, hard)
    resource.setrlimit(kind, (value, value))
