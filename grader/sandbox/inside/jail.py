"""The jail that a child enters before it reads its job.

Theory of operation. Three layers, none needing privileges:

- seccomp allows a short list of system calls. That alone rules out every write to the file
  system, sockets, new processes and signals, on any kernel (see `syscalls`).
- Landlock decides what may be *read*: the interpreter, its libraries, and the case's folder.
  Without Landlock, root can get the same effect from file permissions, by becoming a user who
  owns nothing, once that user is shown to be shut out of everything private.
- Resource limits bound memory and descriptors. The trusted side meters time from outside.

Whatever is slow is prepared once, in the fork server; `enter` is a handful of system calls.
"""

import ctypes
import os
import pwd
import resource
import signal

from grader.sandbox.inside import kernel, landlock, readable

MAX_DESCRIPTORS = 64
MAX_STREAM_BYTES = 16 << 20


class NoJail(Exception):
    pass


class Jail:
    def __init__(
        self, private: list[str], hidden: list[str], libraries: list[str], max_abi: int
    ) -> None:
        try:
            from grader.sandbox.inside.syscalls import Filter

            self._filter = Filter()
        except (ImportError, OSError, RuntimeError) as error:
            raise NoJail(f"libseccomp is missing or unusable ({error})") from error
        self._private, self._libraries = private, libraries
        self._abi = min(landlock.abi(), max_abi)
        if self._abi:
            self.name = "landlock"
            self._paths = readable.paths(libraries, private + hidden)
            self._rules = landlock.ruleset(self._abi, self._paths)
        elif os.geteuid() == 0:
            self.name = "uid"
            taken = {user.pw_uid for user in pwd.getpwall()}
            self._uid = next(uid for uid in range(61184, 65520) if uid not in taken)
        else:
            raise NoJail("this kernel has no Landlock (Linux 5.13 or newer, with it enabled)")

    def enter(self, folder: str | None, server: int) -> None:
        os.chdir(folder or "/")
        _limit(resource.RLIMIT_NOFILE, MAX_DESCRIPTORS)
        _limit(resource.RLIMIT_FSIZE, MAX_STREAM_BYTES)
        _limit(resource.RLIMIT_CORE, 1)  # 1, unlike 0, also stops a dump piped to a handler
        kernel.prctl(kernel.SET_NO_NEW_PRIVS, 1)
        if self._abi:
            self._confine_reading(folder)
        else:
            self._become_nobody()
        kernel.drop_capabilities()
        kernel.prctl(kernel.SET_PDEATHSIG, signal.SIGKILL)  # after setuid, which clears it
        if os.getppid() != server:
            raise NoJail("the fork server died")
        kernel.prctl(kernel.SET_SECCOMP, 2, ctypes.addressof(self._filter.program))

    def _confine_reading(self, folder: str | None) -> None:
        if folder:
            os.close(self._rules)
            self._rules = landlock.ruleset(self._abi, [*self._paths, (folder, True)])
        landlock.restrict(self._rules)
        os.close(self._rules)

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
