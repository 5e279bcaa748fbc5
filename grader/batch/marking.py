"""Marking one student: grading their files, and applying the instructor's corrections."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial

from msgspec.structs import replace

from grader.batch.attempts import Attempt, record_the_one_that_counts
from grader.batch.intake.handin import FileStatus, Student
from grader.batch.overrides import Override
from grader.batch.record import Record
from grader.batch.submissions import submissions_of
from grader.course.exercise import Exercise
from grader.course.identify import Identifier
from grader.feedback.explain import Explainer
from grader.judge.grader import blank_result
from grader.judge.matched import results_that_count
from grader.judge.result import Result
from grader.submission.files import Submission
from grader.text import Text, say

# Earlier results by the submission's digest and the level, each with whether it is still current.
Earlier = Mapping[tuple[str, str], tuple[Result, bool]]
MAX_KEPT_FOR_IDENTICAL_FILES = 2000


@dataclass
class Marker:
    explainer: Explainer
    wanted: list[Exercise]
    late_penalty: float = 0  # in percent
    fresh: list[Result] = field(default_factory=list)  # graded here, and worth storing
    # It is given a verdict ahead of its explanation, if the file answers just one level.
    tell_verdict: Callable[[Result], None] | None = None

    def __post_init__(self) -> None:
        self.course = self.explainer.grader.course
        self._graded: dict[tuple[str, str], Result] = {}
        self._identifier = Identifier(self.course, self.wanted)
        levels = self.wanted or self.course.exercises.values()
        self._manual = [each for each in levels if not each.is_automatic]

    def mark(self, student: Student, earlier: Earlier, overrides: Mapping[str, Override]) -> Record:
        record = Record(replace(student, files=[], statuses=[]), [], list(student.statuses))
        attempts = self._grade_files(student, earlier, record)
        scored = {id for id, override in overrides.items() if override.score is not None}
        for exercise in self.course.exercises.values():
            if exercise in attempts:
                record_the_one_that_counts(exercise, attempts[exercise], self.late_penalty, record)
            elif student.handed_in and exercise in self._manual:
                record.results.append(
                    self.explainer.grader.grade(exercise, Submission("", b"", student.id))
                )
                record.late += [exercise.id] * any(each.late for each in student.documents)
            elif exercise in self.wanted or (exercise.id in scored and not self.wanted):
                record.results.append(self._missing(exercise, record))
        if student.handed_in and not record.results:
            record.results.append(self._missing(None, record))
        by_level = {result.exercise: result for result in record.results}
        for level, override in overrides.items():
            if level in by_level:
                _apply(override, by_level[level])
            elif override.score is None and record.results:  # a comment on what is missing
                _apply(override, record.results[0])
        return record

    def _grade_files(
        self, student: Student, earlier: Earlier, record: Record
    ) -> dict[Exercise, list[Attempt]]:
        """By level. The files that are for none get their status in the record."""
        pairs = submissions_of(student)
        named = [file.path for file, _ in pairs if file.named_directly]
        matches = self._identifier.identify_all([submission for _, submission in pairs], named)
        attempts = defaultdict(list)
        late = {file.path for file in student.files if file.late}
        for (file, _), match in zip(pairs, matches, strict=True):
            grade = partial(self._grade, earlier=earlier, is_the_only=len(match.levels) == 1)
            results = results_that_count(match, self.wanted, grade)
            is_late = file.late or any(x.path in late for x in match.submission.helpers.values())
            for exercise, result in results.items():
                attempts[exercise].append(Attempt(file, match, result, is_late))
            if match.doubt:
                record.statuses.append(FileStatus(file.path, "set aside", match.doubt))
            elif match.helper_of and not results:
                reason = say("{file} imports it.", file=match.helper_of)
                record.statuses.append(FileStatus(file.path, "helper", reason))
            elif not results:
                level = match.levels[0].id
                reason = say("It answers {level}, which was not asked for.", level=level)
                record.statuses.append(FileStatus(file.path, "set aside", reason, level))
        return attempts

    def _grade(
        self, exercise: Exercise, submission: Submission, earlier: Earlier, is_the_only: bool
    ) -> Result:
        pair = (submission.digest, exercise.id)
        stored, is_current = earlier.get(pair, (None, False))
        own = {"student": submission.student, "file": submission.path}
        if stored and is_current:
            return replace(stored, **own, notes=list(stored.notes))
        if same := self._graded.get(pair):
            return replace(same, **own, notes=list(same.notes))
        result = self.explainer.grade_and_explain(
            exercise, submission, self.tell_verdict if is_the_only else None
        )
        if not result.error and not result.feedback_errors:
            self.fresh.append(result)
            if len(self._graded) < MAX_KEPT_FOR_IDENTICAL_FILES:
                self._graded[pair] = result
        elif result.error and stored:  # our failure must not take a score away
            note = say("This is the result of an earlier run: the grader failed this time.")
            return replace(stored, **own, notes=[*stored.notes, note], error=result.error)
        return replace(result, notes=list(result.notes))

    def _missing(self, exercise: Exercise | None, record: Record) -> Result:
        result = blank_result(exercise, record.student.id)
        problems = list(_problems(record.statuses))
        if exercise:
            result.notes = [say("No file answers this level."), *problems]
            if unread := self._unread_answer(exercise, record.statuses):
                result.verdict, result.file, result.notes = "invalid", unread.path, [unread.reason]
        else:
            result.verdict, result.file, result.notes = "invalid", record.statuses[0].path, problems
        return result

    def _unread_answer(self, exercise: Exercise, statuses: list[FileStatus]) -> FileStatus | None:
        """A code file that was meant for this level, but is too large, a link or the like."""
        for file in statuses:
            name = file.path.rpartition("/")[2].lower()
            is_meant = self.wanted == [exercise] or exercise.name.lower() in name
            if (
                is_meant
                and file.status == "set aside"
                and not file.exercise
                and name.endswith((".py", ".ipynb"))
            ):
                return file
        return None


def _problems(statuses: list[FileStatus]) -> Iterator[Text]:
    for file in [each for each in statuses if each.status == "set aside"][:10]:
        yield say("{file}: {reason}", file=file.path, reason=file.reason)


def _apply(override: Override, result: Result) -> None:
    if override.score is not None:
        result.overridden, result.automatic_score, result.score = True, result.score, override.score
        result.notes.insert(0, say("Your teacher set this score."))
    if override.comment:
        result.notes.insert(0, say("Your teacher says: {comment}", comment=override.comment))
