"""Where things are in a workspace.

knn/topK.py, topK.md, topK.html     the student's work, and the task page twice
.blockgrade/exercises/              a course with no hidden cases, solutions or seed
"""

from pathlib import Path
from typing import Self

from grader.course.course import Course
from grader.course.exercise import Exercise

PRIVATE_FOLDER = ".blockgrade"


class Workspace:
    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self.private = self.root / PRIVATE_FOLDER

    @classmethod
    def around(cls, path: Path) -> Self | None:
        path = path.resolve()
        roots = (p for p in (path, *path.parents) if (p / PRIVATE_FOLDER / "exercises").is_dir())
        return next(map(cls, roots), None)

    def course(self) -> Course:
        return Course(self.private)

    def work_file(self, exercise: Exercise) -> Path:
        return self.root / f"{exercise.id}.py"
