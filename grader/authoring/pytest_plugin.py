"""`pytest exercises/` verifies a course: one test for each reference, stub and answer.

pytest loads this in every project, so it imports the grader only on meeting an exercise.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from grader.authoring.verify import Claim
    from grader.judge.grader import Grader

_GRADERS = pytest.StashKey[dict[Path, "Grader"]]()


def pytest_ignore_collect(collection_path: Path) -> bool | None:
    """A level's own tests can run only on a student's code."""
    is_a_levels = collection_path.name in ("test_samples.py", "test_hidden.py")
    return True if is_a_levels and collection_path.with_name("exercise.yaml").exists() else None


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.name == "exercise.yaml" and "exercises" in file_path.parent.parent.parts:
        return ExerciseFile.from_parent(parent, path=file_path)
    return None


class ExerciseFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        from grader.authoring.verify import claims
        from grader.course.course import Course
        from grader.errors import GraderError

        top = next(folder for folder in self.path.parents[1:] if folder.name == "exercises")
        try:
            exercises = Course(top.parent).exercises
        except GraderError as error:
            raise self.CollectError(str(error)) from None
        if exercise := exercises.get(self.path.parent.relative_to(top).as_posix()):
            for claim in claims(exercise):
                yield ClaimTest.from_parent(self, name=claim.name, claim=claim)


class ClaimTest(pytest.Item):
    def __init__(self, *, claim: "Claim", **options: Any) -> None:
        super().__init__(**options)
        self.claim = claim

    def runtest(self) -> None:
        from grader.authoring.verify import problems

        if found := problems(self._grader(), self.claim):
            pytest.fail("\n".join(found), pytrace=False)

    def reportinfo(self) -> tuple[Path, None, str]:
        return self.path, None, f"{self.claim.exercise.id}: {self.name}"

    def _grader(self) -> "Grader":
        from grader.course.course import Course
        from grader.judge.grader import Grader
        from grader.sandbox.choose import for_own_code

        graders = self.config.stash.setdefault(_GRADERS, {})
        root = self.claim.exercise.exercises.parent
        if root not in graders:
            course = Course(root)
            graders[root] = Grader(course, for_own_code(course.private_paths))
            self.config.add_cleanup(graders[root].sandbox.close)
        return graders[root]
