"""The system calls that a child may make. Any other fails with EPERM."""

import ctypes
import errno
import fcntl
import os
import resource
import termios

import pyseccomp as seccomp

_FREE = """
    read readv pread64 write writev lseek close dup dup2 dup3 ftruncate
    stat lstat fstat newfstatat statx access faccessat faccessat2 readlink readlinkat
    getdents getdents64 getcwd chdir
    mmap munmap mremap mprotect madvise brk mbind
    rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack alarm setitimer getitimer pause
    futex set_robust_list set_tid_address rseq sched_yield sched_getaffinity getcpu
    clock_gettime clock_getres gettimeofday time times getrusage getrlimit
    nanosleep clock_nanosleep poll ppoll select pselect6 restart_syscall
    getpid gettid getppid getuid geteuid getgid getegid uname sysinfo getrandom
    exit exit_group
"""
_CLONE_THREAD = 0x10000
_WRITING = os.O_ACCMODE | os.O_CREAT | os.O_TRUNC
_FCNTL = (fcntl.F_GETFD, fcntl.F_SETFD, fcntl.F_GETFL, fcntl.F_DUPFD, fcntl.F_DUPFD_CLOEXEC)
_IOCTL = (termios.TCGETS, termios.FIOCLEX, termios.FIONCLEX)


class _Program(ctypes.Structure):
    _fields_ = (("length", ctypes.c_ushort), ("instructions", ctypes.c_char_p))


class Filter:
    """The compiled filter; `program` is the kernel's `sock_fprog`."""

    def __init__(self) -> None:
        with os.fdopen(os.memfd_create("filter"), "w+b") as file:
            _rules().export_bpf(file)
            file.seek(0)
            self._code = file.read()
        self.program = _Program(len(self._code) // 8, self._code)


def _rules() -> seccomp.SyscallFilter:
    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.EPERM))
    rules.set_attr(seccomp.Attr.CTL_OPTIMIZE, 2)  # a search tree, which is quicker to install

    def allow(name: str, *conditions: tuple[int, ...], action: int = seccomp.ALLOW) -> None:
        if seccomp.resolve_syscall(seccomp.Arch.NATIVE, name) >= 0:  # not all exist everywhere
            rules.add_rule(action, name, *(seccomp.Arg(*condition) for condition in conditions))

    for name in _FREE.split():
        allow(name)
    allow("open", (1, seccomp.MASKED_EQ, _WRITING, 0))
    allow("openat", (2, seccomp.MASKED_EQ, _WRITING, 0))
    allow("clone", (0, seccomp.MASKED_EQ, _CLONE_THREAD, _CLONE_THREAD))
    # A filter cannot see clone3's flags; told that it is missing, libc uses clone.
    allow("clone3", action=seccomp.ERRNO(errno.ENOSYS))
    # Other commands can have signals sent to other processes, or lock files.
    for command in _FCNTL:
        allow("fcntl", (1, seccomp.EQ, command))
    for command in _IOCTL:
        allow("ioctl", (1, seccomp.EQ, command))
    # Its own limits only, and not the CPU's: that one ends in a SIGKILL, which reads as our fault.
    allow("prlimit64", (0, seccomp.EQ, 0), (2, seccomp.EQ, 0))
    for limit in (resource.RLIMIT_AS, resource.RLIMIT_STACK):
        allow("prlimit64", (0, seccomp.EQ, 0), (1, seccomp.EQ, limit))
    return rules
