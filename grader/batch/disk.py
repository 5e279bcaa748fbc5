"""What to say when the results cannot be written."""

from pathlib import Path

from grader.errors import GraderError
from grader.text import say


def cannot_write(path: Path, cause: object) -> GraderError:
    return GraderError(
        say(
            "{path} cannot be written: {cause}. Check that the disk has room and is not read-only, "
            "then run the same command again. Earlier results are kept.",
            path=path,
            cause=cause,
        )
    )
