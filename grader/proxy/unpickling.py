"""Keeping tests from unpickling, since a student's pickle would run code outside the jail."""

import sys
from collections.abc import Callable
from pathlib import Path
from traceback import walk_stack

from grader.proxy.handles import Unsupported

_CAUSE = (
    "a test unpickles an object, which could run a student's code outside the jail. "
    "Use CSV, JSON or a plain .npy file"
)


def forbid(home: Path, refuse: Callable[[BaseException], object]) -> None:
    """A pickle can call only what it has looked up, and every unpickler announces a look-up."""

    def hear(event: str, _: object) -> None:
        if event == "pickle.find_class" and not _is_a_library_loading(home):
            refuse(Unsupported(_CAUSE, "pickle"))

    sys.addaudithook(hear)


def _is_a_library_loading(home: Path) -> bool:
    """Whether an import stands between the test's own code and the pickle."""
    for frame, _ in walk_stack(sys._getframe()):
        if Path(frame.f_code.co_filename).is_relative_to(home):
            return False
        if frame.f_code.co_name == "_find_and_load":
            return True
    return False
