"""The `grade` command: arguments and exit statuses only."""

import gc
import os
import sys

_NEEDS_NO_SANDBOX = {
    *("list", "show", "hint", "reset", "pack", "completion", "backup", "restore", "password"),
    *("--help", "-h", "--version", "--no-sandbox"),
}


def main() -> None:
    if sys.argv[1:] and _NEEDS_NO_SANDBOX.isdisjoint(sys.argv):
        from grader.sandbox.launch import start_early

        start_early()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # starting its threads is slow
    gc.set_threshold(200_000)  # importing makes many objects and no garbage

    from grader.cli.app import run

    try:
        run()
    finally:
        gc.freeze()  # or Python would search everything for garbage on its way out
