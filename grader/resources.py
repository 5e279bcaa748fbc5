"""Where the files that ship with the package are: in a wheel, or beside it in a checkout."""

import os
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
BUNDLED = PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parent
TEMPLATES = BUNDLED / "templates"
LOCALE = PACKAGE / "locale"

# A student's workspace carries a copy of this package in `.blockgrade/lib`, which its `grade.py`
# runs. These say whether we are such a copy, and so what a message should tell people to type.
PRIVATE_FOLDER = ".blockgrade"
OWN_WORKSPACE = PACKAGE.parents[2] if PACKAGE.match(f"{PRIVATE_FOLDER}/lib/grader") else None
COMMAND = "python grade.py" if OWN_WORKSPACE else "grade"

# These words open a workspace's `grade.py` and `README.md`, and tell them from anyone's work.
GENERATED_MARK = "Written by blockgrade for this workspace."


def course_root(named: Path | None) -> Path:
    """The one named, else the current folder if it is a course, else the bundled one."""
    if named:
        return named.resolve()
    return Path.cwd() if any(Path.cwd().glob("exercises/**/exercise.yaml")) else BUNDLED


def cache_folder() -> Path:
    """This user's own. Whatever is in it can be made again."""
    named = os.environ.get("BLOCKGRADE_CACHE") or os.path.expanduser("~/.cache/blockgrade")  # noqa: PTH111 - Path's raises if there is no home
    return Path(named).absolute()


def key_cache_folder() -> Path:
    """It holds hidden cases, so every jail keeps it unreadable."""
    return cache_folder() / "keys"


def is_generated(data: bytes) -> bool:
    return GENERATED_MARK.encode() in data[:200]
