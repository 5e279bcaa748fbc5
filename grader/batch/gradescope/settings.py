"""What the instructor chose when exporting. It travels in the zip."""

from collections.abc import Iterable

from msgspec import Struct

from grader.course.exercise import Exercise
from grader.text import Language

FILE_NAME = "settings.json"
CONTAINER_MB = 768  # Gradescope's default
# For the grader and two fork servers (about 440 MB), and for what a child may keep from one case
# to the next (128 MB). docs/gradescope.md has the measurement.
RESERVED_MB = 576


class Settings(Struct, frozen=True):
    language: Language = "en"
    attempts: int | None = None
    hold_results: bool = False  # until the due date
    memory_mb: int = CONTAINER_MB  # of the whole container

    @property
    def case_memory_mb(self) -> int:
        return self.memory_mb - RESERVED_MB

    def fit_in_memory(self, exercises: Iterable[Exercise]) -> list[Exercise]:
        """Lower the memory limits that the container cannot honour, and give those levels.

        A greedy answer then fails its own case, instead of getting the whole run killed.
        """
        lowered = [x for x in exercises if x.spec.limits.memory_mb > self.case_memory_mb]
        for exercise in lowered:
            exercise.spec.limits.memory_mb = self.case_memory_mb
        return lowered
