"""Reading a course's own files."""

from pathlib import Path

from grader.errors import CourseError
from grader.submission.encodings import decode


def read_text(path: Path) -> str:
    try:
        text = decode(path.read_bytes())
    except OSError as error:
        raise CourseError(path, f"cannot be read ({error.strerror})") from None
    if "\0" in text:
        raise CourseError(path, "is not text; save it as UTF-8")
    return text.replace("\r\n", "\n")


def is_visible(path: Path) -> bool:
    return not path.name.startswith((".", "_"))


def files_under(folder: Path) -> list[Path]:
    """Without what tools leave there: `__pycache__`, `.DS_Store`, `.ipynb_checkpoints`."""
    return [
        path
        for path in sorted(folder.rglob("*"))
        if path.is_file()
        if not any(x.startswith(".") or x == "__pycache__" for x in path.relative_to(folder).parts)
    ]
