"""A run from start to end: take in, mark, store, and write the results."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct, msgpack

from grader.batch.intake.handin import FileStatus, Student
from grader.batch.intake.owners import take_in
from grader.batch.marking import Marker
from grader.batch.record import Record
from grader.batch.sheets.gradebook import file_rows
from grader.batch.sheets.overrides import Override, read_overrides
from grader.batch.sheets.roster import Roster, enrol
from grader.course.course import Course
from grader.errors import GraderError
from grader.feedback.explain import Explainer
from grader.gradebook.table import Cell
from grader.judge.grader import Grader, blank_result
from grader.judge.result import Result
from grader.judge.run import Options
from grader.sandbox import choose
from grader.sandbox.child import Sandbox
from grader.text import Language, say

if TYPE_CHECKING:
    from grader.batch.store import Store

MAX_STUDENTS_PER_TASK = 16
MIN_FILES_FOR_WORKERS = 4


@dataclass(frozen=True)
class Plan:
    paths: Sequence[Path]
    course_root: Path
    wanted: Sequence[str] = ()
    out: Path | None = None
    language: Language = "en"
    options: Options = field(default_factory=Options)
    jailed: bool = True
    jobs: int = 1
    one_student: bool = False
    counterexamples: bool = False
    pictures: bool = False

    def explainer(self, course: Course, sandbox: Sandbox) -> Explainer:
        grader = Grader(course, sandbox, self.options)
        return Explainer(grader, self.counterexamples, self.pictures)

    def open_sandbox(self, course: Course) -> Sandbox:
        private = [*course.private_paths, *self.paths, *filter(None, [self.out])]
        return choose.jail(private) if self.jailed else choose.no_jail()


@dataclass
class ClassResults:
    records: list[Record]
    levels: list[str]
    unowned: list[FileStatus]
    graded: int  # now, and not taken from an earlier run

    @property
    def results(self) -> list[Result]:
        return [result for record in self.records for result in record.results]

    def files(self, language: Language) -> list[dict[str, Cell]]:
        headings, *rows = file_rows(self.records, self.unowned, language)
        return [dict(zip(map(str, headings), row, strict=True)) for row in rows]

    def shares(self) -> dict[str, float]:
        """Each share of all the points, for students who handed in work and have a total."""
        maximum = sum({result.exercise: result.max_score for result in self.results}.values())
        return {
            each.student.id: each.total / maximum
            for each in self.records
            if maximum and each.total is not None and each.has_grade
        }


class _Assignment(Struct):
    number: int
    student: Student
    earlier: dict[tuple[str, str], tuple[Result, bool]]
    overrides: dict[str, Override]


class _Done(Struct):
    records: dict[int, Record]
    fresh: list[Result]


def run_class(
    plan: Plan,
    course: Course,
    roster: Roster | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> ClassResults:
    out = plan.out
    known = roster.names_by_id() if roster else {}
    handin = take_in(plan.paths, course, known, [out] if out else [], plan.one_student)
    students = enrol(roster, handin.students) if roster else handin.students
    if not handin.students:
        reasons = "".join(f"\n  {file.path}: {file.reason}" for file in handin.unowned[:10])
        raise GraderError(f"There is nothing to grade.{reasons}")
    with ExitStack() as stack:
        store, overrides = None, {}
        if out:
            from grader.batch.store import Store

            out.mkdir(mode=0o700, parents=True, exist_ok=True)
            (out / "reports").mkdir(exist_ok=True)
            overrides = read_overrides(out / "overrides.csv", course, students)
            store = Store(
                out / ".results.sqlite",
                course,
                (plan.options, plan.jailed, plan.counterexamples, plan.pictures),
            )
            stack.callback(store.close)
        records: dict[int, Record] = {}
        graded = 0
        tasks = _tasks(students, store, overrides, plan.jobs)
        for done in stack.enter_context(closing(_work_through(plan, course, students, tasks))):
            if store:
                store.save(done.fresh)
            graded += len(done.fresh)
            records |= done.records
            progress(len(records), len(students))
        ordered = [records[number] for number in range(len(students))]
        finished = ClassResults(
            ordered, _settle_levels(plan, course, ordered), handin.unowned, graded
        )
        if out:
            from grader.batch.outputs import write_class_files

            write_class_files(out, course, ordered, finished.levels, handin.unowned, plan.language)
    return finished


def _settle_levels(plan: Plan, course: Course, records: list[Record]) -> list[str]:
    """Those asked for; else those that anyone began, since a workspace holds every stub."""
    results = [result for record in records for result in record.results]
    counted = {
        x.exercise for x in results if plan.wanted or x.verdict != "unattempted" or x.overridden
    }
    if counted - {None}:
        for record in records:
            kept = [x for x in record.results if x.exercise in counted or x.exercise is None]
            record.results = kept or record.results[:1]
    present = {result.exercise for record in records for result in record.results}
    levels = [exercise for id, exercise in course.exercises.items() if id in present]
    for record in records:
        if not record.statuses and not record.results:  # only on the roster
            record.results = [blank_result(each, record.student.id) for each in levels]
    return [exercise.id for exercise in levels]


def _tasks(
    students: list[Student],
    store: "Store | None",
    overrides: dict[str, dict[str, Override]],
    jobs: int,
) -> Iterator[list[_Assignment]]:
    size = max(1, min(MAX_STUDENTS_PER_TASK, len(students) // (16 * jobs)))
    for start in range(0, len(students), size):
        yield [
            _Assignment(
                n, each, dict(store.earlier(each)) if store else {}, overrides.get(each.id, {})
            )
            for n, each in enumerate(students[start : start + size], start)
        ]


def _work_through(
    plan: Plan, course: Course, students: list[Student], tasks: Iterator[list[_Assignment]]
) -> Generator[_Done, None, None]:
    # Opened here in any case, so that the lack of a jail stops the run at once.
    with closing(plan.open_sandbox(course)) as sandbox:
        marker = Marker(plan.explainer(course, sandbox), course.select(plan.wanted))
        jobs = min(plan.jobs, len(students))
        if jobs == 1 or sum(len(student.files) for student in students) < MIN_FILES_FOR_WORKERS:
            yield from map(partial(_mark, plan, marker), tasks)
            return
    from grader.batch.workers import in_processes

    def lost(task: list[_Assignment]) -> bytes:
        return msgpack.encode(_Done({x.number: _lost(x.student) for x in task}, []))

    def split(task: list[_Assignment]) -> list[list[_Assignment]]:
        return [[each] for each in task]

    for data in in_processes(partial(_start_worker, plan), tasks, jobs, split, lost):
        yield msgpack.decode(data, type=_Done)


def _start_worker(plan: Plan) -> Callable[[list[_Assignment]], bytes]:
    from multiprocessing.util import Finalize

    course = Course(plan.course_root)
    sandbox = plan.open_sandbox(course)
    Finalize(None, sandbox.close, exitpriority=0)  # a worker process does not run `atexit`
    marker = Marker(plan.explainer(course, sandbox), course.select(plan.wanted))
    return lambda task: msgpack.encode(_mark(plan, marker, task))  # far quicker than pickle


def _mark(plan: Plan, marker: Marker, task: list[_Assignment]) -> _Done:
    records = {x.number: marker.mark(x.student, x.earlier, x.overrides) for x in task}
    fresh, marker.fresh = marker.fresh, []
    if plan.out:
        from grader.batch.outputs import write_report
        from grader.batch.similarity.fingerprints import fingerprint

        for record in records.values():
            write_report(plan.out, record, plan.language)
            for result in record.results:
                if result.exercise and result.code and not result.error:
                    stub = marker.course.exercises[result.exercise].stub.text
                    record.fingerprints[result.exercise] = fingerprint(result.code, stub)
    return _Done(records, fresh)


def _lost(student: Student) -> Record:
    result = blank_result(None, student.id)
    result.fail(f"the worker died twice on the files of {student.id}")
    reason = say("The grader failed, through no fault of yours. There is no score yet.")
    statuses = [FileStatus(file.path, "set aside", reason) for file in student.files]
    return Record(student, [result], [*student.statuses, *statuses])
