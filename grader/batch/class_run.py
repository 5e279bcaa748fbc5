"""A run from start to end: take in, mark, store, and write the results."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct, msgpack

from grader.batch.intake.handin import Doubt, FileStatus, Student
from grader.batch.intake.owners import Intake, take_in
from grader.batch.marking import Marker
from grader.batch.overrides import Override
from grader.batch.record import Record
from grader.course.course import Course
from grader.course.exercise import Exercise
from grader.errors import GraderError
from grader.feedback.explain import Explainer
from grader.gradebook.book import Gradebook
from grader.gradebook.columns import column_of
from grader.gradebook.roster import Roster
from grader.judge.grader import Grader, blank_result
from grader.judge.result import Result
from grader.judge.run import Options
from grader.sandbox import choose
from grader.sandbox.child import Sandbox
from grader.text import Language, Text, printable, say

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
    layout: str = ""
    late: Sequence[Path] = ()
    late_penalty: float = 0  # in percent
    replaces: bool = False  # earlier students who are not in this run may be dropped

    def marker(self, course: Course, sandbox: Sandbox) -> Marker:
        grader = Grader(course, sandbox, self.options)
        explainer = Explainer(grader, self.counterexamples, self.pictures)
        return Marker(explainer, course.select(self.wanted), self.late_penalty)

    def open_sandbox(self, course: Course) -> Sandbox:
        private = [*course.private_paths, *self.paths, *self.late, *filter(None, [self.out])]
        return choose.jail(private) if self.jailed else choose.no_jail()


@dataclass
class ClassResults:
    records: list[Record]
    book: Gradebook
    unowned: list[FileStatus]
    doubts: list[Doubt]
    graded: int  # now, and not taken from an earlier run
    outdated_sheets: list[str] = field(default_factory=list)  # that an earlier run filled in
    changed_totals: list[str] = field(default_factory=list)
    has_new_corrections: bool = False  # the instructor made them while this was running

    @property
    def is_final(self) -> bool:
        """Whether the same command, on the same files, would have nothing left to do."""
        has_failed = any(each.error or each.feedback_errors for each in self.results)
        return not (has_failed or self.doubts or self.has_new_corrections)

    @property
    def results(self) -> list[Result]:
        return [result for record in self.records for result in record.results]

    @property
    def statuses(self) -> list[tuple[str, FileStatus]]:
        """Of every file, each with its owner's id."""
        owned = [(record.student.id, file) for record in self.records for file in record.statuses]
        return owned + [("", file) for file in self.unowned]

    def file_rows(self, language: Language) -> Iterator[list[str]]:
        yield ["student", "file", "status", "level", "reason"]
        for student, file in self.statuses:
            reason = file.reason.to(language)
            yield [printable(x) for x in (student, file.path, file.status, file.exercise, reason)]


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
    tell: Callable[[Text], None] = lambda notice: None,
    tell_verdict: Callable[[Result], None] | None = None,
) -> ClassResults:
    """`tell` is given what the instructor should know before the grading begins."""
    intake = Intake(plan.late, plan.layout, roster, one_student=plan.one_student)
    with ExitStack() as stack:
        folder = None
        if plan.out:
            from grader.batch.results_folder import ResultsFolder

            folder = stack.enter_context(closing(ResultsFolder(plan.out, plan, course)))
            folder.prepare(intake)
        handin = take_in(plan.paths, course, intake)
        students = handin.students
        if not any(student.handed_in for student in students):
            reasons = "".join(f"\n  {file.path}: {file.reason}" for file in handin.unowned[:10])
            raise GraderError(f"There is nothing to grade.{reasons}")
        for notice in (*handin.notices, *(roster.skipped if roster else ())):
            tell(notice)
        overrides = folder.begin(handin) if folder else {}
        records: dict[int, Record] = {}
        graded = 0
        tasks = _tasks(students, folder.store if folder else None, overrides, plan.jobs)
        for done in stack.enter_context(
            closing(_work_through(plan, course, students, tasks, tell_verdict))
        ):
            if folder:
                folder.save(done.fresh)
            graded += len(done.fresh)
            records |= done.records
            progress(len(records), len(students))
        ordered = [records[number] for number in range(len(students))]
        columns = [column_of(each) for each in _settle_levels(plan, course, ordered)]
        book = Gradebook(columns, [record.row() for record in ordered])
        finished = ClassResults(ordered, book, handin.unowned, handin.all_doubts, graded)
        if folder:
            folder.finish(finished, students)
    return finished


def _settle_levels(plan: Plan, course: Course, records: list[Record]) -> list[Exercise]:
    """Those asked for; else those that anyone began, since a workspace holds every stub."""
    results = [result for record in records for result in record.results]
    counted = {x.exercise for x in results if plan.wanted or x.overridden}
    attempted = [
        (x.exercise, x.exercise in record.by_name_only)
        for record in records
        for x in record.results
        if x.verdict not in ("unattempted", "waiting")
    ]
    # One stray file's name must not add a level to everyone's maximum.
    surely = {id for id, is_by_name in attempted if not is_by_name}
    counted |= surely if records[1:] and surely - {None} else {id for id, _ in attempted}
    # A class has begun a manual level if it has begun its chapter. Failing any such level, it has
    # begun them all if most of it has handed in documents.
    manual = {x.exercise for x in results if x.exercise and x.verdict == "waiting"}
    chapters = {course.exercises[id].chapter for id in counted if id and plan.out}
    begun = {id for id in manual if course.exercises[id].chapter in chapters}
    has_documents = [bool(each.student.documents) for each in records if each.statuses]
    counted |= begun or (manual if 2 * sum(has_documents) >= len(has_documents) else set())
    for record in records:
        record.set_aside({*record.by_name_only} - counted)
        kept = [x for x in record.results if x.exercise in counted or x.exercise is None]
        others = [x for x in record.results if x.verdict != "waiting"]
        record.results = kept or (others[:1] if counted - {None} else others)
    present = {result.exercise for record in records for result in record.results}
    levels = [x for id, x in course.exercises.items() if id in (counted - {None} or present)]
    for record in records:
        if not record.statuses and not record.results:  # they are only on the roster
            record.results = [blank_result(each, record.student.id) for each in levels]
    return levels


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
    plan: Plan,
    course: Course,
    students: list[Student],
    tasks: Iterator[list[_Assignment]],
    tell_verdict: Callable[[Result], None] | None,
) -> Generator[_Done, None, None]:
    # Opened here in any case, so that the lack of a jail stops the run at once.
    with closing(plan.open_sandbox(course)) as sandbox:
        marker = plan.marker(course, sandbox)
        marker.tell_verdict = tell_verdict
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
    marker = plan.marker(course, sandbox)
    return lambda task: msgpack.encode(_mark(plan, marker, task))  # far quicker than pickle


def _mark(plan: Plan, marker: Marker, task: list[_Assignment]) -> _Done:
    records = {x.number: marker.mark(x.student, x.earlier, x.overrides) for x in task}
    fresh, marker.fresh = marker.fresh, []
    if plan.out:
        from grader.batch.outputs import write_report
        from grader.batch.similarity.fingerprints import fingerprint

        for each in task:
            record = records[each.number]
            # Which levels count is not known yet. A report whose total then differs is made again.
            own = [marker.course.exercises[x.exercise] for x in record.results if x.exercise]
            book = Gradebook(list(map(column_of, own)), [record.row()])
            write_report(plan.out, record, each.student.files, book, plan.language)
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
