"""One level: its files, read when they are first needed."""

import ast
import hashlib
import re
from collections.abc import Collection
from contextlib import suppress
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from grader.course import author_code, spec
from grader.course.answers import WrongAnswer
from grader.course.checks.named import from_spec
from grader.course.contents import CourseSpec
from grader.course.declare import Function, Generator, Plot
from grader.course.files import files_under, is_visible, read_text
from grader.course.kinds import KINDS, spec_problem
from grader.course.kinds.base import Kind
from grader.course.level_files import LevelFiles
from grader.course.yaml_files import lines_of
from grader.errors import CourseError
from grader.resources import BUNDLED
from grader.submission.files import is_module
from grader.submission.modules import parse_module
from grader.submission.program import Task
from grader.submission.source import Unreadable
from grader.submission.stub import Stub
from grader.text import Language, Text, as_text


class Exercise:
    def __init__(self, root: Path, id: str, course: CourseSpec, folders: Collection[str]) -> None:
        """`folders` has the ids of all of the course's levels and chapters."""
        self.id, self.course, self.files = id, course, LevelFiles(root, id, folders)
        self.exercises = root / "exercises"
        self.folder = self.exercises / id
        self.solutions = root / "solutions" / id
        self.spec_path = self.folder / "exercise.yaml"
        self.hidden_path = self.folder / "hidden.py"
        self.check_path = self.folder / "check.py"
        self.reference_path = self.solutions / "reference.py"

    @property
    def name(self) -> str:
        return self.id.rpartition("/")[2]

    @property
    def chapter(self) -> str:
        return self.id.rpartition("/")[0]

    @cached_property
    def spec_text(self) -> str:
        return read_text(self.spec_path)

    @cached_property
    def spec(self) -> spec.Spec:
        loaded = spec.load(self.spec_path, self.spec_text, spec.Spec)
        if problem := spec_problem(loaded) or _broken_call(loaded):
            raise CourseError(self.spec_path, problem)
        return _with_the_rubrics_points(loaded, self.spec_path) if loaded.rubric else loaded

    @cached_property
    def has_readable_spec(self) -> bool:
        with suppress(CourseError):
            return bool(self.spec)
        return False

    @property
    def title(self) -> Text:
        return as_text(self.spec.title)

    @cached_property
    def kind(self) -> Kind:
        return KINDS[self.spec.kind](self)

    @cached_property
    def is_automatic(self) -> bool:
        """False if a person marks it. Parsing every spec is slow, so most are spared it."""
        with suppress(CourseError):
            return not _may_be_manual(self.spec_text) or self.kind.is_automatic
        return True

    @property
    def has_public_reference(self) -> bool:
        bundled = BUNDLED / "solutions" / self.id / "reference.py"
        with suppress(CourseError):
            return read_text(bundled).split() == read_text(self.reference_path).split()
        return False

    @cached_property
    def entries(self) -> list[str]:
        """The names that a student's file must define."""
        return self.kind.entries()

    @cached_property
    def entry_names(self) -> set[str]:
        """The same, without parsing the spec, which is slow and fails if the level is broken."""
        with suppress(CourseError):
            if lines := lines_of("entry", self.spec_text):
                return set(re.findall(r"\w+", re.sub("#.*", "", lines))[1:])
            return set(self.entries)
        return set()

    def localised(self, name: str, language: Language) -> Path:
        """`task.zh.md` for `task.md`, if it is there."""
        stem, _, suffix = name.partition(".")
        path = self.folder / f"{stem}.{language}.{suffix}"
        return path if path.exists() else self.folder / name

    @cached_property
    def stub(self) -> Stub:
        return read_stub(self.folder / "stub.py")

    @cached_property
    def given(self) -> dict[str, bytes]:
        """The files in `given/`, which every case and every workspace has, by relative path."""
        top = self.folder / "given"
        return {path.relative_to(top).as_posix(): path.read_bytes() for path in files_under(top)}

    @cached_property
    def demands(self) -> Task:
        modules = []
        for path in filter(is_module, self.given):
            try:
                modules.append(parse_module(path, self.given[path], is_given=True))
            except Unreadable as error:
                raise CourseError(self.folder / "given" / path, str(error.message)) from None
        forbidden = [
            re.sub(r"^pd\.", "pandas.", re.sub(r"^np\.", "numpy.", x)) for x in self.spec.forbid
        ]
        return Task(
            self.stub, self.entries, self.kind.is_script, self.spec.locked, forbidden, modules
        )

    def starter(self, language: Language) -> str:
        """The stub as a student gets it, with the line that says which level it is."""
        if not self.is_automatic:
            return ""
        text = read_text(self.localised("stub.py", language))
        label = f"# exercise: {self.id}\n"
        if label in text:
            return text
        first, newline, rest = text.partition("\n")
        return first + newline + label + rest if "coding" in first else label + text

    def task(self, language: Language) -> str:
        path = self.localised("task.md", language)
        return read_text(path) if path.exists() else ""

    def accepted_answers(self) -> list[Path]:
        return sorted(filter(is_visible, self.solutions.glob("accepted/*.py")))

    def wrong_answers(self) -> list[WrongAnswer]:
        paths = sorted(filter(is_visible, self.solutions.glob("wrong/*.py")))
        return [WrongAnswer.read(path) for path in paths]

    @cached_property
    def digest(self) -> str:
        """Changes with anything that can change a result."""
        settings = (self.id, self.course.seed, self.course.old_numpy, self.course.counterexamples)
        return self.files.digest(settings, self.given)

    @cached_property
    def generators(self) -> list[Generator]:
        found = [x for x in self._module(self.hidden_path).values() if isinstance(x, Generator)]
        return list(dict.fromkeys(found))

    def public(self, role: str) -> Function | None:
        """A marked function of `check.py`, or the spec's check. Both go into workspaces."""
        own = author_code.marked(self._module(self.check_path), role)
        if role != "check" or self.spec.check is None:
            return own
        if own:
            raise CourseError(self.spec_path, "names a `check`, and check.py has one too. Keep one")
        return self._named_check

    @cached_property
    def _named_check(self) -> Function:
        return from_spec(self.spec.check)

    def hidden(self, role: str) -> Function | None:
        return author_code.marked(self._module(self.hidden_path), role) or self.public(role)

    def plot(self) -> Plot | None:
        names = self._module(self.folder / "plot.py")
        return next((each for each in names.values() if isinstance(each, Plot)), None)

    def require_libraries(self) -> None:
        for library in self.spec.requires:
            if not find_spec(library.partition(".")[0]):
                raise CourseError(self.spec_path, f"needs {library}, which is not installed")

    def _module(self, path: Path) -> dict[str, Any]:
        version = hashlib.sha256(bytes(self.folder) + self.digest.encode()).hexdigest()[:16]
        return author_code.load_module(self.exercises, path, version, self.spec.limits)


def _may_be_manual(spec_text: str) -> bool:
    return any(name in spec_text for name, kind in KINDS.items() if not kind.is_automatic)


def read_stub(path: Path) -> Stub:
    try:
        stub = Stub(read_text(path))
    except Unreadable as error:
        raise CourseError(path, str(error.message)) from None
    if not stub.blocks:
        raise CourseError(path, "has no Begin/End block")
    return stub


def _with_the_rubrics_points(loaded: spec.Spec, path: Path) -> spec.Spec:
    total = sum(each.points for each in loaded.rubric)
    if loaded.points not in (total, spec.DEFAULT_POINTS):
        raise CourseError(
            path, f"the rubric adds up to {total:g}, but `points` is {loaded.points:g}"
        )
    loaded.points = total
    return loaded


def _broken_call(loaded: spec.Spec) -> str | None:
    for script in filter(None, (loaded.call, *(sample.call for sample in loaded.samples))):
        try:
            ast.parse(script)
        except SyntaxError as error:
            return f"`call` is not Python: {error.msg}"
    return None
