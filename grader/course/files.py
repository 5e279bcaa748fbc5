"""Reading a course's own files."""

from pathlib import Path

from grader.errors import CourseError
from grader.submission.reading import decode


def read_text(path: Path) -> str:
    try:
        text = decode(path.read_bytes())
    except OSError as error:
        raise CourseError(path, f"cannot be read ({error.strerror})") from None
    if text is None:
        raise CourseError(path, "is not text; save it as UTF-8")
    return text.replace("\r\n", "\n")


def is_visible(path: Path) -> bool:
    return not path.name.startswith((".", "_"))
