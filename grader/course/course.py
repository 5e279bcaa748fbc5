"""A course: a folder with `exercises/` and, for instructors, `solutions/`."""

import difflib
import os
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Self

from msgspec.structs import replace

from grader.course import spec
from grader.course.exercise import Exercise
from grader.course.files import read_text
from grader.errors import CourseError, GraderError
from grader.resources import BUNDLED, COMMAND
from grader.text import Text, as_text, say


class Course:
    def __init__(self, root: Path, seed: int | None = None) -> None:
        self.root = root.resolve()
        if not (self.root / "exercises").is_dir():
            raise GraderError(f"{root} is not a course: it has no exercises folder")
        self.spec_path = self.root / "exercises" / "course.yaml"
        text = read_text(self.spec_path) if self.spec_path.exists() else ""
        self.spec = spec.load(self.spec_path, text, spec.CourseSpec)
        if seed is not None:
            self.spec.seed = seed

    @classmethod
    def find(cls, named: Path | None = None) -> Self:
        """The one named, else the current folder if it is one, else the bundled one."""
        here = Path.cwd()
        is_course = any(here.glob("exercises/**/exercise.yaml"))
        return cls(named or (here if is_course else BUNDLED))

    @property
    def is_bundled(self) -> bool:
        return self.root == BUNDLED

    @property
    def title(self) -> Text:
        return as_text(self.spec.title or self.root.name)

    @property
    def private_paths(self) -> list[Path]:
        return [self.root / "exercises", self.root / "solutions"]

    @cached_property
    def exercises(self) -> dict[str, Exercise]:
        """In the order of `course.yaml`, then by name."""
        top = self.root / "exercises"
        found = []
        for folder, subfolders, files in os.walk(top):
            subfolders[:] = [name for name in subfolders if not name.startswith((".", "_"))]
            if "exercise.yaml" in files:
                subfolders[:] = set(subfolders) - {"given"}
                found.append(Path(folder).relative_to(top).as_posix())
        listed = [f"{each.id}/{level}" for each in self.spec.chapters for level in each.levels]
        if missing := [id for id in listed if id not in found]:
            raise CourseError(self.spec_path, f"lists {missing[0]}, which has no exercise.yaml")
        folders = {each.as_posix() for id in found for each in (Path(id), *Path(id).parents)}
        return {id: Exercise(self.root, id, self.spec, folders) for id in (*listed, *sorted(found))}

    def spec_for(self, exercises: Iterable[Exercise]) -> spec.CourseSpec:
        """The spec of a course with only these levels."""
        ids = {each.id for each in exercises}
        chapters = [
            replace(each, levels=[name for name in each.levels if f"{each.id}/{name}" in ids])
            for each in self.spec.chapters
        ]
        return replace(self.spec, title=self.title, chapters=chapters)

    def chapter_title(self, id: str) -> Text:
        return next((as_text(c.title or id) for c in self.spec.chapters if c.id == id), Text(id))

    def select(self, names: Iterable[str]) -> list[Exercise]:
        """Levels by id, by chapter, or by their own name where only one has it."""
        chosen = {each.id for name in names for each in self._named(name)}
        return [exercise for id, exercise in self.exercises.items() if id in chosen]

    def one(self, name: str) -> Exercise:
        first, *others = self._named(name)
        if others:
            ids = ", ".join(each.id for each in (first, *others))
            raise GraderError(say("{name} is a chapter. Name one of: {ids}", name=name, ids=ids))
        return first

    def _named(self, name: str) -> list[Exercise]:
        if name in self.exercises:
            return [self.exercises[name]]
        wanted = name.replace("\\", "/").strip("/").removesuffix(".py")
        every = list(self.exercises.values())
        # As it is spelt before any other way: `kMeans` is a level, and `kmeans` its chapter.
        for spelt in (str, str.lower):
            if found := [e for e in every if f"{spelt(e.id)}/".startswith(f"{spelt(wanted)}/")]:
                return found
            found = [each for each in every if spelt(each.name) == spelt(wanted)]
            if len(found) == 1:
                return found
        close = [each.id for each in found] or difflib.get_close_matches(name, self.exercises, 3)
        advice = (
            say("Did you mean {ids}?", ids=", ".join(close))
            if close
            else say("See: {grade} list", grade=COMMAND)
        )
        raise GraderError(say("The course has no level {name}. {advice}", name=name, advice=advice))
