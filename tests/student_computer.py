"""Running a workspace's `grade.py` as a student would, but with no download."""

import os
import subprocess
import sys
from importlib import metadata
from pathlib import Path

from installation import _link_or_copy
from packaging.requirements import Requirement
from support import run_grade

_WHERE = (
    "import sys; sys.path.insert(0, '.blockgrade/lib'); "
    "from grader.workspace.environment import Environment; print(Environment().folder)"
)


class StudentComputer:
    """Its Python has no libraries, and its pip knows only a mirror that is an empty folder."""

    def __init__(self, folder):
        self.python = sys._base_executable
        self.mirror = folder / "mirror"
        self.mirror.mkdir(parents=True)
        self.variables = {
            "BLOCKGRADE_CACHE": str(folder / "缓存 cache"),
            "PIP_CONFIG_FILE": os.devnull,
            "PIP_INDEX_URL": self.mirror.as_uri(),
            **dict.fromkeys(("PIP_FIND_LINKS", "PIP_EXTRA_INDEX_URL", "PYTHONPATH"), ""),
            "PYTHONUTF8": "1",
        }

    def run(self, work, *arguments, cwd=None, typed=""):
        command = (self.python, work / "grade.py")
        return run_grade(
            *arguments, command=command, env=self.variables, cwd=cwd or work, input=typed
        )

    def environment(self, work):
        done = run_grade(
            command=(self.python, "-I", "-Xutf8", "-c", _WHERE), env=self.variables, cwd=work
        )
        return Path(done.stdout.strip())

    def supply_libraries(self, work):
        """Does what a download would: just what the workspace asks for, and what that needs."""
        packages = next(self.environment(work).glob("lib/*/site-packages"))
        pending = (work / ".blockgrade/lib/requirements.txt").read_text().splitlines()
        supplied = set()
        while pending:
            wanted = Requirement(pending.pop())
            if wanted.marker and not wanted.marker.evaluate({"extra": ""}):
                continue
            library = metadata.distribution(wanted.name)
            if library.name not in supplied:
                supplied.add(library.name)
                pending += library.requires or ()
                for file in (x for x in library.files if {"..", "tests"}.isdisjoint(x.parts)):
                    if file.locate().exists():
                        (packages / file).parent.mkdir(parents=True, exist_ok=True)
                        _link_or_copy(file.locate(), packages / file)

    def skip_set_up(self, work):
        """Leaves what a first run would, without the seconds that pip takes."""
        folder = self.environment(work)
        if not folder.exists():
            subprocess.run([self.python, "-m", "venv", "--without-pip", folder], check=True)
            self.supply_libraries(work)
            (folder / "installed").touch()
