"""Handing a class of small files to the intake."""

from support import ROOT, write, zipped

from grader.batch.intake.owners import take_in
from grader.course.course import Course

COURSE = Course(ROOT)
CODE = "def topK(i, k, x, y): pass"


def of(*names):
    return dict.fromkeys(names, CODE)


def taken(tmp_path, files, as_zip=True):
    path = tmp_path / ("class.zip" if as_zip else "class")
    path.write_bytes(files if isinstance(files, bytes) else zipped(files)) if as_zip else write(
        path, files
    )
    return take_in([path], COURSE)


def who(handin):
    return {student.id: (student.name, len(student.files)) for student in handin.students}
