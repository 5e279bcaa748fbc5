"""Arguments: the kind of archive, its path, and the limits as JSON."""

import json
import os
import sys
from contextlib import suppress
from typing import Any

from grader.batch.intake.unpacker.formats import unpack_7z, unpack_rar, unpack_tar
from grader.batch.intake.unpacker.output import Output, Stop


def _limit_this_process(limits: dict[str, int]) -> None:
    if sys.platform != "win32":
        import resource

        for kind, most in (
            (resource.RLIMIT_AS, limits["memory"]),
            (resource.RLIMIT_CPU, limits["seconds"]),
            (resource.RLIMIT_CORE, 0),
        ):
            with suppress(ValueError, OSError):  # it is lower already, or macOS declines
                resource.setrlimit(kind, (most, resource.getrlimit(kind)[1]))


def main(kind: str, path: str, limits: dict[str, int]) -> dict[str, Any]:
    _limit_this_process(limits)
    out = Output(sys.stdout.buffer, limits)
    fault, cause = "", ""
    try:
        cause = {"tar": unpack_tar, "7z": unpack_7z, "rar": unpack_rar}[kind](path, out) or ""
    except Stop as stop:
        fault, cause = (*stop.args, "")[:2]
    except ImportError as error:
        fault, cause = "no library", str(error)
    except MemoryError:
        fault = "memory"
    except Exception as error:  # the libraries raise all kinds for a damaged archive
        fault, cause = "corrupt", str(error) or type(error).__name__
    files = [] if fault else out.files
    return dict(fault=fault, cause=cause[:200], unpacked=out.unpacked, files=files)


if __name__ == "__main__":
    report = main(sys.argv[1], sys.argv[2], json.loads(sys.argv[3]))
    print(f"\n{json.dumps(report)}", file=sys.stderr, flush=True)
    os._exit(0)  # on a full disk, Python's own last flush would print after the report
