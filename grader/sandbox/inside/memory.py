"""A case's memory limit, counted from what the child holds when the case begins. Linux only."""

import os
import sys

if sys.platform == "linux":
    import resource

# A child that has grown by more than this since its libraries were loaded is replaced.
MAX_GROWTH = 128 << 20


class Memory:
    def __init__(self) -> None:
        """Must come before the jail, which hides /proc."""
        self._allowance = self._ceiling = self._at_start = 0
        if sys.platform == "linux":
            self._statm = os.open("/proc/self/statm", os.O_RDONLY)

    def close(self) -> None:
        if sys.platform == "linux":
            os.close(self._statm)

    def set_ceiling(self, allowance: int, spare: int) -> None:
        """The hard limit, which the program cannot raise. Each case gets a lower, soft one."""
        self._allowance, self._at_start = allowance, self.used()
        if sys.platform == "linux":
            self._ceiling = self._at_start + MAX_GROWTH + allowance + spare
            if 0 <= (inherited := resource.getrlimit(resource.RLIMIT_AS)[1]) < self._ceiling:
                self._ceiling = inherited
            self.lift()

    def limit(self) -> None:
        self._set(min(self.used() + self._allowance, self._ceiling))

    def lift(self) -> None:
        self._set(self._ceiling)

    def has_grown(self, besides: int) -> bool:
        return self.used() - besides - self._at_start > MAX_GROWTH

    def used(self) -> int:
        if sys.platform != "linux":
            return 0
        return int(os.pread(self._statm, 100, 0).split()[0]) * resource.getpagesize()

    def _set(self, soft: int) -> None:
        if sys.platform == "linux" and self._ceiling:
            resource.setrlimit(resource.RLIMIT_AS, (soft, self._ceiling))
