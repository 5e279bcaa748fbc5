"""Results already worked out, so that a rerun grades only what has changed."""

import hashlib
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from msgspec import DecodeError, msgpack

from grader.batch.disk import cannot_write
from grader.batch.intake.handin import Student
from grader.batch.marking import Earlier
from grader.batch.submissions import submissions_of
from grader.course.course import Course
from grader.errors import GraderError
from grader.judge.result import Result
from grader.stamps import engine_version

_DECODER = msgpack.Decoder(Result)


class Store:
    """One row for each submission and level. While it is open, no other run can use the folder."""

    def __init__(self, path: Path, course: Course, settings: object) -> None:
        self._course = course
        self._engine = hashlib.sha256(f"{engine_version()}{settings}".encode()).hexdigest()
        self._path = path
        with self._plain_errors():
            self._db = sqlite3.connect(path, timeout=1)
            self._db.executescript("""
                PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL;
                PRAGMA synchronous = NORMAL; PRAGMA user_version = 1;
                CREATE TABLE IF NOT EXISTS results (
                    file TEXT, exercise TEXT, engine TEXT, result BLOB, PRIMARY KEY (file, exercise)
                );
            """)

    def earlier(self, student: Student) -> Earlier:
        found = {}
        for digest in {submission.digest for _, submission in submissions_of(student)}:
            query = "SELECT exercise, engine, result FROM results WHERE file = ?"
            with self._plain_errors():
                rows = self._db.execute(query, (digest,)).fetchall()
            for id, engine, data in rows:
                with suppress(DecodeError, KeyError):
                    result = _DECODER.decode(data)
                    same = result.provenance.exercise_hash == self._course.exercises[id].digest
                    found[digest, id] = result, same and engine == self._engine
        return found

    def save(self, results: Iterable[Result]) -> None:
        rows = [
            (each.provenance.submission_hash, each.exercise, self._engine, msgpack.encode(each))
            for each in results
        ]
        with self._plain_errors(), self._db:
            self._db.executemany("REPLACE INTO results VALUES (?, ?, ?, ?)", rows)

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorname.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
                raise GraderError(f"{self._path.parent} is being used by another run.") from None
            if error.sqlite_errorname.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
                raise GraderError(f"{self._path} is damaged. Delete it to regrade.") from None
            raise cannot_write(self._path, error) from None
