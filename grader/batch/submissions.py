"""One student's files as submissions, each with the other files of theirs that it imports."""

from functools import partial

from grader.batch.intake.handin import File, Student
from grader.submission.files import Helper, Submission, find_helpers, own_name


def submissions_of(student: Student) -> list[tuple[File, Submission]]:
    modules: dict[str, list[File]] = {}
    for file in student.files if student.files[1:] else ():
        if ".py" in file.own_path.lower():
            folder, slash, _ = file.own_path.rpartition("/")
            for path in {file.own_path, f"{folder}{slash}{own_name(file.own_path)}.py"}:
                modules.setdefault(path, []).append(file)
    return [(x, _submission(student, x, modules)) for x in student.files if not x.is_only_imported]


def _submission(student: Student, file: File, modules: dict[str, list[File]]) -> Submission:
    lookup = partial(_module_near, file, modules)
    helpers = find_helpers(file.own_path, file.data, lookup) if modules else {}
    own_path = f"{file.path.rpartition('/')[0]}/{file.own_path}"
    return Submission(file.path, file.data, student.id, helpers, own_path, file.digest)


def _module_near(answer: File, modules: dict[str, list[File]], path: str) -> Helper | None:
    """Beside the answer, or else in a folder above it, from which it may have been run."""
    folders = answer.own_path.split("/")[:-1]
    for depth in reversed(range(len(folders) + 1)):
        found = [x for x in modules.get("/".join([*folders[:depth], path]), ()) if x is not answer]
        if found:  # of several versions, the one that was handed in with the answer, or the latest
            file = max(found, key=lambda x: (x.attempt[:1] == answer.attempt[:1], x.attempt))
            return Helper(file.path, file.data)
    return None
