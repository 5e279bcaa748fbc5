"""A course's table of contents. It is quick to import, since it needs nothing that grades."""

import os
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Self

from msgspec import Struct

from grader.course.files import read_text
from grader.course.yaml_files import Strict, Words, lines_of, load
from grader.errors import CourseError, GraderError
from grader.resources import BUNDLED, course_root
from grader.text import Language, Text, as_text


class Chapter(Strict):
    id: str
    title: Words = ""
    levels: list[str] = []
    practice: bool = True  # false: the classroom shows its levels only in assignments


class CourseSpec(Strict):
    title: Words = ""
    seed: int | str = 0
    languages: list[Language] = []  # that every level must have
    old_numpy: bool = True
    counterexamples: bool = True
    chapters: list[Chapter] = []


class Heading(Struct):
    title: Words
    kind: str = "function"


class Contents:
    def __init__(self, root: Path, seed: int | None = None) -> None:
        self.root = root.resolve()
        if not (self.root / "exercises").is_dir():
            raise GraderError(f"{root} is not a course: it has no exercises folder")
        self.spec_path = self.root / "exercises" / "course.yaml"
        text = read_text(self.spec_path) if self.spec_path.exists() else ""
        self.spec = load(self.spec_path, text, CourseSpec)
        if seed is not None:
            self.spec.seed = seed

    @classmethod
    def find(cls, named: Path | None = None) -> Self:
        return cls(course_root(named))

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
    def ids(self) -> list[str]:
        """In the order of `course.yaml`, then by name."""
        found = sorted(_levels_in(str(self.root / "exercises"), ""))
        listed = [f"{each.id}/{level}" for each in self.spec.chapters for level in each.levels]
        if missing := [id for id in listed if id not in found]:
            raise CourseError(self.spec_path, f"lists {missing[0]}, which has no exercise.yaml")
        return list(dict.fromkeys((*listed, *found)))

    def heading(self, id: str) -> Heading:
        text = read_text(path := self.root / "exercises" / id / "exercise.yaml")
        with suppress(CourseError):
            return load(path, lines_of("title", text) + lines_of("kind", text), Heading)
        from grader.course import spec  # for a spec that is laid out otherwise, or is broken

        return spec.load(path, text, Heading)

    def chapter_title(self, id: str) -> Text:
        return next((as_text(c.title or id) for c in self.spec.chapters if c.id == id), Text(id))


def _levels_in(folder: str, id: str) -> list[str]:
    with os.scandir(folder) as listing:
        entries = {each.name: each for each in listing if not each.name.startswith((".", "_"))}
    found = [id or "."] if "exercise.yaml" in entries else []
    skipped = "given" if found else ""
    for name, entry in entries.items():
        if name != skipped and entry.is_dir(follow_symlinks=False):
            found += _levels_in(entry.path, f"{id}/{name}".lstrip("/"))
    return found
