"""The system calls that a child may make. Any other fails with EPERM."""

import ctypes
import errno
import fcntl
import os
import resource
import socket
import termios

import pyseccomp as seccomp

from grader.sandbox.inside import kernel

_FREE = """
    read readv pread64 write writev pwrite64 sendfile lseek close dup dup2 dup3 ftruncate
    stat lstat fstat newfstatat statx access faccessat faccessat2 readlink readlinkat
    getdents getdents64 getcwd chdir fchdir
    mmap munmap mremap mprotect madvise brk mbind
    rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack alarm setitimer getitimer pause
    futex set_robust_list set_tid_address rseq sched_yield sched_getaffinity getcpu
    clock_gettime clock_getres gettimeofday time times getrusage getrlimit
    nanosleep clock_nanosleep poll ppoll select pselect6 restart_syscall
    getpid gettid getppid getuid geteuid getgid getegid uname sysinfo getrandom
    exit exit_group
    pipe pipe2 epoll_create1 epoll_ctl epoll_wait epoll_pwait getsockname getsockopt recvfrom
"""
# Landlock decides where these may be used. Without it, they are refused.
_UNDER_LANDLOCK = "unlink unlinkat rmdir rename renameat"
# These report success and do nothing. Nothing needs to reach the disk, waiting for it would be
# time that nobody is charged for, and a lock on a library's file could signal to another child.
_PRETENDED = "fsync fdatasync flock umask"
_LOCKING = (fcntl.F_SETLK, fcntl.F_SETLKW)
_CLONE_THREAD = 0x10000
_WRITING = os.O_ACCMODE | os.O_CREAT | os.O_TRUNC
_FCNTL = (fcntl.F_GETFD, fcntl.F_SETFD, fcntl.F_GETFL, fcntl.F_DUPFD, fcntl.F_DUPFD_CLOEXEC)
_IOCTL = (termios.TCGETS, termios.FIOCLEX, termios.FIONCLEX, termios.FIONBIO)


class _Program(ctypes.Structure):
    _fields_ = (("length", ctypes.c_ushort), ("instructions", ctypes.c_char_p))


class Filter:
    """The compiled filter; `program` is the kernel's `sock_fprog`."""

    def __init__(self, has_landlock: bool) -> None:
        with os.fdopen(kernel.memory_file(), "w+b") as file:
            _rules(has_landlock).export_bpf(file)
            file.seek(0)
            self._code = file.read()
        self.program = _Program(len(self._code) // 8, self._code)


def _rules(has_landlock: bool) -> seccomp.SyscallFilter:
    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.EPERM))
    rules.set_attr(seccomp.Attr.CTL_OPTIMIZE, 2)  # a search tree, which is quicker to install

    def allow(name: str, *conditions: tuple[int, ...], action: int = seccomp.ALLOW) -> None:
        if seccomp.resolve_syscall(seccomp.Arch.NATIVE, name) >= 0:  # not all exist everywhere
            rules.add_rule(action, name, *(seccomp.Arg(*condition) for condition in conditions))

    for name in _FREE.split():
        allow(name)
    for name in _PRETENDED.split():
        allow(name, action=seccomp.ERRNO(0))
    for command in _LOCKING:
        allow("fcntl", (1, seccomp.EQ, command), action=seccomp.ERRNO(0))
    for name in ("listxattr", "llistxattr", "flistxattr"):  # which `shutil.copy2` then passes over
        allow(name, action=seccomp.ERRNO(errno.ENOTSUP))
    for name, flags in (("open", 1), ("openat", 2)):
        allow(name, (flags, seccomp.MASKED_EQ, _WRITING, 0))
        # Before its third version, Landlock lets a file that is opened for reading be truncated.
        for access in (os.O_WRONLY, os.O_RDWR) if has_landlock else ():
            allow(name, (flags, seccomp.MASKED_EQ, os.O_ACCMODE, access))
        if has_landlock:
            allow(name, (flags, seccomp.MASKED_EQ, _WRITING, os.O_CREAT))
    if has_landlock:
        for name in _UNDER_LANDLOCK.split():
            allow(name)
        allow("renameat2", (4, seccomp.EQ, 0))
        # A folder that its owner cannot list could not be measured.
        allow("mkdir", (1, seccomp.MASKED_EQ, 0o700, 0o700))
        allow("mkdirat", (2, seccomp.MASKED_EQ, 0o700, 0o700))
    else:
        allow("recvmsg")  # for the descriptors that the broker sends
    # asyncio wakes itself through a connected pair of sockets, which can reach nothing else.
    is_stream = (1, seccomp.MASKED_EQ, 0xF, socket.SOCK_STREAM)
    allow("socketpair", (0, seccomp.EQ, socket.AF_UNIX), is_stream)
    allow("sendto", (4, seccomp.EQ, 0))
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
    for limit in (resource.RLIMIT_AS, resource.RLIMIT_STACK, resource.RLIMIT_FSIZE):
        allow("prlimit64", (0, seccomp.EQ, 0), (1, seccomp.EQ, limit))
    return rules
