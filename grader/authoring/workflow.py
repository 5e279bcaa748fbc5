"""The GitHub Actions workflow that a new course gets, which verifies it on every push."""

import shutil
from pathlib import Path

from grader.resources import TEMPLATES


def write_workflow(course_root: Path) -> None:
    """A workflow of the same name that is already there is the author's own, and stays."""
    path = course_root / ".github" / "workflows" / "verify.yml"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(TEMPLATES / "github" / "verify.yml", path)
