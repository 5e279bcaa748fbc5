"""A course: a folder with `exercises/` and, for instructors, `solutions/`."""

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from msgspec.structs import replace

from grader.course.contents import Contents, CourseSpec
from grader.course.exercise import Exercise
from grader.errors import GraderError
from grader.resources import COMMAND
from grader.text import say


class Course(Contents):
    @cached_property
    def exercises(self) -> dict[str, Exercise]:
        ids = self.ids
        folders = {each.as_posix() for id in ids for each in (Path(id), *Path(id).parents)}
        return {id: Exercise(self.root, id, self.spec, folders) for id in ids}

    def spec_for(self, exercises: Iterable[Exercise]) -> CourseSpec:
        """The spec of a course with only these levels."""
        ids = {each.id for each in exercises}
        chapters = [
            replace(each, levels=[name for name in each.levels if f"{each.id}/{name}" in ids])
            for each in self.spec.chapters
        ]
        return replace(self.spec, title=self.title, chapters=chapters)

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
        import difflib

        close = [each.id for each in found] or difflib.get_close_matches(name, self.exercises, 3)
        advice = (
            say("Did you mean {ids}?", ids=", ".join(close))
            if close
            else say("See: {grade} list", grade=COMMAND)
        )
        raise GraderError(say("The course has no level {name}. {advice}", name=name, advice=advice))
