import compileall
import gc
import os
import shutil
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import settings
from installation import Installer
from support import make_course, write

from grader.course.course import Course
from grader.judge.grader import Grader
from grader.judge.run import Options
from grader.report.view import view_of
from grader.resources import BUNDLED, PACKAGE
from grader.sandbox.choose import for_own_code
from grader.submission.files import Submission

settings.register_profile("quick", derandomize=True, deadline=None, database=None)
settings.load_profile("quick")

SLOWEST_FIRST = ("tests/web/", "tests/sandbox/", "tests/")


def pytest_configure(config):
    if not hasattr(config, "workerinput"):
        cache = tempfile.TemporaryDirectory(prefix="blockgrade-cache-")
        config.add_cleanup(cache.cleanup)
        os.environ["BLOCKGRADE_CACHE"] = cache.name
        # As installing does. Under PYTHONDONTWRITEBYTECODE, each process would compile it anew.
        compileall.compile_dir(PACKAGE, quiet=2)


def pytest_collection_modifyitems(items):
    """The levels' many short files come last, so that the workers finish together."""
    items.sort(key=lambda item: [not item.nodeid.startswith(each) for each in SLOWEST_FIRST])


def pytest_collection_finish():
    gc.freeze()  # or every full collection would walk through all that has been imported


@pytest.fixture(scope="session")
def sandbox():
    with closing(for_own_code()) as opened:
        yield opened


@pytest.fixture(scope="session")
def bundled(sandbox):
    return Grader(Course(BUNDLED), sandbox)


@pytest.fixture
def grade(sandbox, tmp_path_factory):
    """Grade a text on the small course, changed as asked; gives the student's view."""

    def graded(text, name="total.py", reveal=False, helpers=None, given=None, **course_files):
        root = make_course(tmp_path_factory.mktemp("course"), **course_files)
        write(root / "exercises/demo/total/given", given or {})
        course = Course(root)
        if helpers:
            submission = Submission.read(write(root / "own", helpers | {name: text}) / name)
        else:
            submission = Submission(name, text if isinstance(text, bytes) else text.encode())
        grader = Grader(course, sandbox, Options(figures=True))
        result = grader.grade(course.one("total"), submission)
        return view_of(result, "en", reveal)

    return graded


@pytest.fixture(scope="session")
def public_folder():
    """A temporary folder that other users can enter, unlike pytest's."""
    folder = Path(tempfile.mkdtemp(prefix="blockgrade-test-"))
    folder.chmod(0o755)
    yield folder
    shutil.rmtree(folder)


@pytest.fixture(scope="session")
def installer(public_folder):
    return Installer(public_folder)


@pytest.fixture(scope="session")
def installed(installer):
    """The `grade` command of a wheel, installed in an environment inside a course's folder."""
    return installer.install(installer.wheel(), installer.folder / "course" / ".venv")
