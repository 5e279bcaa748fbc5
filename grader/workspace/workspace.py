"""A workspace, and what a student does to it.

knn/topK.py, topK.md, topK.html     the student's work, and the task page twice
knn/utils.py                        whatever a level has in `given/`
grade.py, README.md                 the command that a student runs, and how to run it
.blockgrade/lib/                    the copy of the grader that `grade.py` runs
.blockgrade/exercises/              a course with no hidden cases, solutions or seed
.blockgrade/progress.json
"""

import zipfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Self

from grader.course.course import Course
from grader.course.exercise import Exercise
from grader.errors import GraderError
from grader.judge.result import Result
from grader.judge.running import program_for
from grader.resources import PRIVATE_FOLDER
from grader.submission.files import Submission
from grader.submission.source import Unreadable
from grader.text import Language, Text, as_text, say
from grader.workspace.progress import Progress, State, workspace_around


class Workspace:
    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self.private = self.root / PRIVATE_FOLDER

    @classmethod
    def around(cls, path: Path) -> Self | None:
        return cls(root) if (root := workspace_around(path)) else None

    def holds(self, path: Path) -> bool:
        return path.resolve().is_relative_to(self.root)

    @cached_property
    def course(self) -> Course:
        return Course(self.private)

    @property
    def progress(self) -> Progress:
        """Read each time: `grade watch` and `grade hint` may run side by side."""
        return Progress.load(self.root)

    @contextmanager
    def changing_progress(self) -> Iterator[Progress]:
        progress = self.progress
        yield progress
        progress.save(self.root)

    @property
    def levels(self) -> list[Exercise]:
        """Those with code to write."""
        return [each for each in self.course.exercises.values() if each.is_automatic]

    def level_with_code(self, wanted: str) -> Exercise:
        if not (level := self.course.one(wanted)).is_automatic:
            raise GraderError(say("Your teacher marks this level. There is no code to submit."))
        return level

    def documents(self, exercise: Exercise) -> list[Path]:
        """For a level that a person marks: `report.pdf` or the like, where `report.py` would be."""
        suffixes = (
            () if exercise.is_automatic else (".pdf", ".docx", ".doc", ".odt", ".wps", ".pptx")
        )
        return [path for x in suffixes if (path := self.root / f"{exercise.id}{x}").exists()]

    def work_file(self, exercise: Exercise) -> Path:
        return self.root / f"{exercise.id}.py"

    def helpers(self, exercise: Exercise) -> list[Path]:
        """The student's own modules that their answer imports."""
        path = self.work_file(exercise)
        found = Submission.read(path).helpers if path.exists() else {}
        return [path.parent / name for name in found if name not in exercise.given]

    def strays(self, exercise: Exercise) -> list[Path]:
        """Files such as `topK (1).py` and `topK.ipynb`, which look like its work but are not."""
        own = {self.work_file(each) for each in self.course.exercises.values()}
        alike = self.work_file(exercise).parent.glob(f"{exercise.name}[!a-zA-Z]*")
        own.update(
            self.helpers(exercise), (self.work_file(exercise).parent / x for x in exercise.given)
        )
        return sorted(x for x in alike if x.suffix in (".py", ".ipynb") and x not in own)

    def state(self, exercise: Exercise) -> State:
        path = self.work_file(exercise)
        if not exercise.is_automatic or not path.exists():
            return "begun" if self.documents(exercise) else "not begun"
        submission = Submission.read(path)
        if self.progress.samples_ok.get(exercise.id) == submission.digest:
            return "samples OK"
        try:
            attempted = program_for(exercise, submission).attempted
        except Unreadable:
            return "begun"
        return "begun" if attempted else "not begun"

    def record(self, results: Iterable[Result]) -> None:
        with self.changing_progress() as progress:
            for result in results:
                if result.exercise and result.verdict == "passed":
                    progress.samples_ok[result.exercise] = result.provenance.submission_hash

    def current(self) -> Exercise | None:
        """The unfinished level that was saved last, else the first that is not begun."""
        states = {each: self.state(each) for each in self.levels}
        begun = [each for each, state in states.items() if state == "begun"]
        if begun:
            return max(begun, key=lambda each: self.work_file(each).stat().st_mtime)
        return next((each for each, state in states.items() if state == "not begun"), None)

    def next_after(self, exercise: Exercise) -> Exercise | None:
        every = list(self.course.exercises.values())
        place = every.index(exercise)
        onwards = every[place + 1 :] + every[:place]
        return next(
            (each for each in onwards if each.is_automatic and self.state(each) != "samples OK"),
            None,
        )

    def next_hints(self, exercise: Exercise) -> list[Text]:
        """Those already given, and one more if there is one."""
        with self.changing_progress() as progress:
            given = min(progress.hints.get(exercise.id, 0) + 1, len(exercise.spec.hints))
            progress.hints[exercise.id] = given
        return [as_text(hint) for hint in exercise.spec.hints[:given]]

    def reset(self, exercise: Exercise, language: Language) -> Path | None:
        """Restore the stub. Returns the backup, which never replaces an earlier one."""
        path, backup = self.work_file(exercise), None
        if path.exists():
            names = (path.with_name(f"{path.name}.{number}.bak") for number in count(1))
            backup = path.rename(next(name for name in names if not name.exists()))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(exercise.starter(language), encoding="utf-8")
        return backup

    def pack(self, exercises: list[Exercise], target: Path) -> None:
        if target.exists() and not zipfile.is_zipfile(target):
            raise GraderError(say("{path} is already there, and is no zip.", path=target))
        with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            files = [x for each in exercises for x in (self.work_file(each), *self.helpers(each))]
            files += [path for each in exercises for path in self.documents(each)]
            for path in filter(Path.exists, dict.fromkeys(files)):
                archive.write(path, path.relative_to(self.root).as_posix())
