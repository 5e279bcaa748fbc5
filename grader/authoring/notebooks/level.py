"""Putting a level together from a notebook, with only the tests that its own solution passes."""

import math
import tempfile
from collections import defaultdict
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from grader.authoring.from_tests import HEADROOM, TRIAL_SECONDS
from grader.authoring.lint import RUNS_TEXT
from grader.authoring.notebooks import checkpoints, recording, solution, support
from grader.authoring.notebooks.assignment import FROM_REFERENCE, MODULE, Assignment, in_words
from grader.authoring.notebooks.beside import files_beside
from grader.authoring.notebooks.cells import read_notebook, syntax_error
from grader.authoring.notebooks.functions import Function, file_text, functions_of
from grader.authoring.notebooks.nbgrader import is_nbgrader, read_nbgrader
from grader.authoring.notebooks.otter import is_otter, read_otter
from grader.authoring.notebooks.page import title_and_page
from grader.authoring.notebooks.trial import Trial, try_level
from grader.course import spec
from grader.course.kinds.tests import HIDDEN, SAMPLES
from grader.errors import CourseError
from grader.sandbox.child import Sandbox
from grader.submission.files import is_installed
from grader.submission.lexer import code_only


class Imported(NamedTuple):
    files: dict[str, bytes]  # by their paths in the course
    left_out: list[str]  # in the order of the cells
    has_tests: bool  # if not, it is a level to be marked by hand


def import_notebook(id: str, path: Path, sandbox: Sandbox) -> Imported | None:
    """None if the file is neither an nbgrader notebook nor an Otter one. It writes nothing."""
    if not (assignment := _read(path)):
        return None
    title, page = title_and_page(assignment)
    title = title or id.rpartition("/")[2]
    if not (functions := list(functions_of(assignment))):
        return _by_hand(id, title, page, assignment)
    draft = _Draft(id, title, page, assignment, functions, files_beside(assignment))
    draft.drop_what_cannot_run()
    trial = draft.keep_what_passes(sandbox)
    for line, error in trial.left_out.items():
        cell = solution.cell_at(solution.student_files(assignment, draft.kept)[1], line)
        assignment.leave_out(cell, f"a statement fails when graded, and is skipped: {error}")
    seconds = max(spec.Limits().seconds, math.ceil(HEADROOM * trial.loading_seconds))
    made = structs.replace(draft.made_spec(), limits=spec.Limits(float(seconds)))
    return Imported(draft.files(made, draft.functions), assignment.left_out(), True)


def _read(path: Path) -> Assignment | None:
    if path.suffix.lower() != ".ipynb":
        return None
    notebook, assignment = read_notebook(path), Assignment(path)
    if not (is_otter(notebook.cells) or is_nbgrader(notebook.cells)):
        return None
    if not notebook.language.lower().startswith("python"):
        raise CourseError(path, f"is in {notebook.language}, and only Python can be graded")
    (read_otter if is_otter(notebook.cells) else read_nbgrader)(notebook.cells, assignment)
    solution.drop_unreadable(assignment)
    return assignment


def _by_hand(id: str, title: str, page: str, assignment: Assignment) -> Imported:
    rubric = [spec.Criterion(name, points) for name, points in assignment.by_hand if points > 0]
    if not rubric:
        raise CourseError(assignment.path, "has no test cells, and no question to mark by hand")
    made = spec.Spec(title, "manual", rubric=rubric, points=sum(each.points for each in rubric))
    texts = {"exercise.yaml": spec.dump(made), "task.md": page}
    files = {f"exercises/{id}/{name}": text.encode() for name, text in texts.items()}
    return Imported(files, assignment.left_out(), False)


@dataclass
class _Draft:
    id: str
    title: str
    page: str
    assignment: Assignment
    functions: list[Function]
    beside: dict[str, bytes]

    @property
    def kept(self) -> dict[str, list[str]]:
        """By question, the variables that its tests need as they were at that point."""
        names = defaultdict[str, set[str]](set)
        for each in self.functions:
            names[each.check.question] |= each.versions[0].kept
        return {question: sorted(each) for question, each in names.items() if each}

    @property
    def has_checkpoints(self) -> bool:
        return bool(self.kept or self.assignment.seeds)

    def made_spec(self) -> spec.Spec:
        """The entries are what the reading without trials keeps, so they include the variables."""
        taken = set().union(*(each.versions[0].taken for each in self.functions))
        locked = self.assignment.locked + ["Checkpoints", "grader"] * self.has_checkpoints
        entries = taken | solution.answer_names(self.assignment) | {*locked}
        points = round(math.fsum(each.points for each in self.functions), 6)
        return spec.Spec(
            self.title,
            "pytest",
            sorted(entries),
            module=MODULE,
            points=points or spec.DEFAULT_POINTS,
            scoring="sum",
            locked=locked,
        )

    def files(
        self, made: spec.Spec, functions: list[Function], ending: str = ""
    ) -> dict[str, bytes]:
        stub, reference = solution.student_files(self.assignment, self.kept)
        texts = {"exercise.yaml": spec.dump(made), "stub.py": stub, "task.md": self.page}
        texts["conftest.py"] = Path(support.__file__).read_text("utf-8")
        if self.has_checkpoints:
            texts["given/checkpoints.py"] = Path(checkpoints.__file__).read_text("utf-8")
        for name in (SAMPLES, HIDDEN):
            if chosen := [each for each in functions if each.is_hidden == (name == HIDDEN)]:
                texts[name] = file_text(chosen, self.assignment.path.name) + ending
        folder = self.beside | {name: text.encode() for name, text in texts.items()}
        files = {f"exercises/{self.id}/{name}": data for name, data in folder.items()}
        return files | {f"solutions/{self.id}/reference.py": reference.encode()}

    def drop_what_cannot_run(self) -> None:
        """Such a test, or an `import *` that fails, would spoil the whole level."""
        own = {Path(name.removeprefix("given/")).parts[0] for name in self.beside}
        for function in list(self.functions):
            for line in list(function.stars):
                package = line.split()[1].partition(".")[0]
                if not ({package, f"{package}.py"} & {*own, "nose"} or is_installed(package)):
                    function.stars.remove(line)
            if error := syntax_error(function.text, flags=0):
                self._drop(function, f"it cannot be made a function: {error}")
            elif found := RUNS_TEXT.search(code_only(function.text)):
                self._drop(function, f"its {found[1]} could run a student's text outside the jail")
            else:
                safe = (x for x in function.versions if not RUNS_TEXT.search(code_only(x.text)))
                function.versions = list(safe)

    def keep_what_passes(self, sandbox: Sandbox) -> Trial:
        """Try the tests until all that remain pass. Gives the last trial."""
        first_failures: dict[str, str] = {}
        while self.functions:
            has_gaps = any(FROM_REFERENCE in each.text for each in self.functions)
            trial = self._try(sandbox)
            if not (trial.failures or has_gaps):
                if not any(each.points for each in self.functions):
                    self.assignment.leave_out(0, "No test has points, so they share 100 equally.")
                return trial
            first_failures = trial.failures | first_failures
            for function in [each for each in self.functions if each.name in trial.failures]:
                del function.versions[0]
                if not function.versions:
                    cause = first_failures[function.name].strip().partition("\n")[0][:200]
                    self._drop(function, f"the solution fails it here: {cause.rstrip('.')}")
        listed = "".join(f"\n  {each}" for each in self.assignment.left_out())
        raise CourseError(self.assignment.path, f"none of its tests can be carried over:{listed}")

    def _try(self, sandbox: Sandbox) -> Trial:
        limits = spec.Limits(TRIAL_SECONDS, timeouts=len(self.functions))
        made = structs.replace(self.made_spec(), callbacks=True, limits=limits)
        with tempfile.TemporaryDirectory() as folder:
            drafts = [
                replace(x, versions=x.with_text(recording.recording(x.text, Path(folder, x.name))))
                for x in self.functions
            ]
            try:
                trial = try_level(self.id, self.files(made, drafts, recording.RECORDER), sandbox)
            except CourseError as error:
                cause = f"{Path(error.path).name}, as made from it, {error.cause}"
                raise CourseError(self.assignment.path, cause) from None
            for each in (x for x in self.functions if x.name not in trial.failures):
                text = recording.with_recorded(each.text, Path(folder, each.name))
                each.versions = each.with_text(text)
        return trial

    def _drop(self, function: Function, cause: str) -> None:
        self.functions.remove(function)
        what = f"{function.name} ({in_words(function.points)}), because {cause}."
        self.assignment.leave_out(function.check.cell, what)
