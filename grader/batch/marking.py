"""Marking one student: which level each file answers, and which attempt counts."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from msgspec.structs import replace

from grader.batch.intake.collect import is_text_file
from grader.batch.intake.handin import File, FileStatus, Student
from grader.batch.record import Record
from grader.batch.sheets.overrides import Override
from grader.course.exercise import Exercise
from grader.course.identify import Identifier
from grader.feedback.explain import Explainer
from grader.judge.grader import Submission, blank_result
from grader.judge.result import Result
from grader.submission.injection import definitions
from grader.submission.lexer import lex
from grader.submission.markers import find_blocks
from grader.submission.reading import read_source
from grader.submission.source import Unreadable
from grader.text import Text, say

# Earlier results by the file's digest and the level, each with whether it is still current.
Earlier = Mapping[tuple[str, str], tuple[Result, bool]]


@dataclass
class Marker:
    explainer: Explainer
    wanted: list[Exercise]
    fresh: list[Result] = field(default_factory=list)  # graded here, and worth storing

    def __post_init__(self) -> None:
        self.course = self.explainer.grader.course
        self._identifier = Identifier(self.course, self.wanted)

    def mark(self, student: Student, earlier: Earlier, overrides: Mapping[str, Override]) -> Record:
        attempts, statuses = self._sort_files(student)
        record = Record(replace(student, files=[], statuses=[]), [], [*student.statuses, *statuses])
        scored = {id for id, override in overrides.items() if override.score is not None}
        for exercise in self.course.exercises.values():
            if exercise in attempts:
                graded = [
                    (f, self._grade(exercise, f, student, earlier)) for f in attempts[exercise]
                ]
                self._choose(exercise, graded, record)
            elif exercise in self.wanted or (exercise.id in scored and not self.wanted):
                record.results.append(self._missing(exercise, record))
        if not record.results and student.handed_in:
            record.results.append(self._missing(None, record))
        by_level = {result.exercise: result for result in record.results}
        for level, override in overrides.items():
            if level in by_level:
                _apply(override, by_level[level])
            elif override.score is None and record.results:  # a comment on what is missing
                _apply(override, record.results[0])
        return record

    def _sort_files(self, student: Student) -> tuple[dict[Exercise, list[File]], list[FileStatus]]:
        attempts: dict[Exercise, list[File]] = defaultdict(list)
        statuses, unclear = [], []
        only = self.wanted[0] if len(self.wanted) == 1 else None
        for file in student.files:
            try:
                found = [only] if only and file.named_directly else self._identify(file)
            except Unreadable as error:
                unclear.append((file, error.message))
                continue
            asked = [each for each in found if each in self.wanted or not self.wanted]
            for exercise in asked:
                attempts[exercise].append(file)
            if not asked:
                reason = say("It answers {level}, which was not asked for.", level=found[0].id)
                statuses.append(FileStatus(file.path, "set aside", reason, found[0].id))
        is_all_there_is = only and only not in attempts
        for file, reason in unclear:
            if only and is_all_there_is and not is_text_file(file.own_path):
                attempts[only].append(file)
            else:
                statuses.append(FileStatus(file.path, "set aside", reason))
        return attempts, statuses

    def _identify(self, file: File) -> list[Exercise]:
        text = read_source(file.own_path, file.data).text
        return self._identifier.identify(f"{file.path.rpartition('/')[0]}/{file.own_path}", text)

    def _grade(self, exercise: Exercise, file: File, student: Student, earlier: Earlier) -> Result:
        stored, is_current = earlier.get((file.digest, exercise.id), (None, False))
        if stored and is_current:
            return replace(stored, student=student.id, file=file.path, notes=list(stored.notes))
        result = self.explainer.grade_and_explain(
            exercise, Submission(file.path, file.data, student.id)
        )
        result.provenance.submission_hash = file.digest  # of a notebook with its outputs
        if not result.error:
            self.fresh.append(result)
        elif stored:  # our failure must not take a score away
            note = say("This is the result of an earlier run: the grader failed this time.")
            notes = [*stored.notes, note]
            return replace(
                stored, student=student.id, file=file.path, notes=notes, error=result.error
            )
        return replace(result, notes=list(result.notes))

    def _choose(
        self, exercise: Exercise, graded: list[tuple[File, Result]], record: Record
    ) -> None:
        """The latest attempt. Where nothing says which that is, the best."""
        is_sound = not any(result.error for _, result in graded)
        sign = -1 if is_sound and not exercise.kind.best_attempt_counts else 1

        def rank(each: tuple[File, Result]) -> tuple[bool, tuple[int, ...], bool, float]:
            file, result = each
            unknown = result.score is None  # it may be the best
            return (
                _is_an_answer(exercise, file, result),
                file.attempt,
                unknown,
                sign * (result.score or 0),
            )

        chosen, result = max(graded, key=rank) if graded[1:] else graded[0]
        record.results.append(result)
        record.late += [exercise.id] * chosen.late
        for file, other in graded:
            if file is chosen:
                record.statuses.append(FileStatus(file.path, "graded", exercise=exercise.id))
                continue
            if not _is_an_answer(exercise, file, other):
                reason = say("It holds no answer, and {file} does.", file=chosen.path)
            elif file.attempt < chosen.attempt:
                reason = say("{file} is a later attempt.", file=chosen.path)
            else:
                reason = say(
                    "{file} answers the same level, and neither is later.", file=chosen.path
                )
            record.statuses.append(FileStatus(file.path, "superseded", reason, exercise.id))
            result.notes.append(
                say("{file} does not count: {reason}", file=file.path, reason=reason)
            )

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


def _is_an_answer(exercise: Exercise, file: File, result: Result) -> bool:
    """Unlike the untouched stub, or a `test_topK.py` that only has the level in its name."""
    if result.score or result.verdict == "unattempted":
        return result.verdict != "unattempted"
    try:
        text = read_source(file.own_path, file.data).text
    except Unreadable:
        return True
    names = set(exercise.entries)
    return not names or bool(names & definitions(text).keys() or find_blocks(lex(text)))


def _apply(override: Override, result: Result) -> None:
    if override.score is not None:
        result.overridden, result.automatic_score, result.score = True, result.score, override.score
        result.notes.insert(0, say("Your teacher set this score."))
    if override.comment:
        result.notes.insert(0, say("Your teacher says: {comment}", comment=override.comment))
