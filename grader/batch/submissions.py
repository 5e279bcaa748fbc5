"""One student's files as submissions, each with the other files of theirs that it imports."""

import os
import re
from functools import partial

from grader.batch.intake.handin import File, Student
from grader.submission.files import (
    Helper,
    Submission,
    find_helpers,
    is_installed,
    module_name,
    own_name,
)


def submissions_of(student: Student) -> list[tuple[File, Submission]]:
    modules = [x for x in student.files if ".py" in x.own_path.lower()] if student.files[1:] else []
    return [(x, _submission(student, x, modules)) for x in student.files if not x.is_only_imported]


def _submission(student: Student, file: File, modules: list[File]) -> Submission:
    lookup = partial(_module_for, file, modules)
    helpers = find_helpers(file.own_path, file.data, lookup) if modules else {}
    own_path = f"{file.path.rpartition('/')[0]}/{file.own_path}"
    return Submission(file.path, file.data, student.id, helpers, own_path, file.digest)


def _module_for(answer: File, modules: list[File], path: str) -> Helper | None:
    """The one beside the answer. Failing that and any library, the nearest in another folder."""
    folder, slash, _ = answer.own_path.rpartition("/")
    stem = path.rpartition("/")[2].removesuffix(".py")
    found = {
        file: home
        for file in modules
        if stem in file.own_path and (home := _folder_if_at(file, path, answer)) is not None
    }
    beside = [file for file, home in found.items() if home == folder + slash]
    if not beside and found and is_installed(module_name(path).partition(".")[0]):
        return None

    def preference(file: File) -> tuple[object, ...]:
        nearness = len(_shared_start(found[file], folder + slash)), -len(found[file])
        is_exact = f"/{file.own_path}".endswith(f"/{path}")
        return file.attempt[:1] == answer.attempt[:1], nearness, is_exact, file.attempt

    file = max(beside or found, key=preference, default=None)
    return Helper(file.path, file.data) if file else None


def _folder_if_at(file: File, path: str, answer: File) -> str | None:
    """The folder from which `path` leads to this file, if there is one.

    The file's name may have gained a copy's number, or the id and name that the answer's has.
    """
    folder, slash, name = file.own_path.rpartition("/")
    shared = re.match(r".*\d.*[-_ ]", _shared_start(name, answer.own_path.rpartition("/")[2]))
    for own in (name, f"{own_name(name)}.py", name[shared.end() if shared else 0 :]):
        if f"/{folder}{slash}{own}".endswith(f"/{path}"):
            return f"{folder}{slash}{own}".removesuffix(path)
    return None


def _shared_start(one: str, other: str) -> str:
    return os.path.commonprefix([one, other])  # noqa: RUF071 - letter by letter is meant
