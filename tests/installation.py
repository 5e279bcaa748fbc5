"""Installing the project away from the checkout, where any user can run it, with no download."""

import os
import shutil
import subprocess
import sys
import sysconfig
from functools import cached_property
from pathlib import Path

from support import ROOT

# Thousands of files that the installed command never reads.
UNUSED = ("tests", "*-stubs", "babel", "hypothesis", "mypy", "mypyc", "playwright")


def _run(*command, **options):
    subprocess.run([*map(str, command)], check=True, capture_output=True, timeout=180, **options)


def _link_or_copy(source, target):
    try:
        os.link(source, target)
    except OSError:
        shutil.copy2(source, target)


def _mirror(source, target, *ignored):
    ignore = shutil.ignore_patterns(*ignored)
    shutil.copytree(source, target, True, ignore, _link_or_copy, dirs_exist_ok=True)


class Installer:
    def __init__(self, folder):
        self.folder = folder

    @cached_property
    def python(self):
        """This interpreter, moved out if it lives in a private home folder."""
        home, executable = Path(sys.base_prefix).resolve(), Path(sys._base_executable).resolve()
        if all(folder.stat().st_mode & 0o001 for folder in (home, *home.parents)):
            return executable
        _mirror(home, self.folder / "python", "site-packages", "test")
        return self.folder / "python" / executable.relative_to(home)

    @property
    def environment(self):
        return {"LD_LIBRARY_PATH": str(self.python.parents[1] / "lib")}

    def wheel(self):
        _run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", self.folder, cwd=ROOT)
        return next(self.folder.glob("*.whl"))

    def git_url(self):
        repository = self.folder / "repository"
        ignore = shutil.ignore_patterns(".venv", ".git", ".*_cache", "__pycache__")
        shutil.copytree(ROOT, repository, ignore=ignore)
        identity = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
        for step in (("init",), ("add", "."), (*identity, "commit", "-m", "test")):
            _run("git", *step, cwd=repository)
        return f"git+{repository.as_uri()}"

    def install(self, source, target):
        _run(self.python, "-m", "venv", "--without-pip", target)
        packages = next(target.glob("lib/*/site-packages"))
        _mirror(sysconfig.get_path("purelib"), packages, "*blockgrade*", *UNUSED)
        options = ("--no-deps", "--no-build-isolation", "--no-index")
        _run(target / "bin/python", "-m", "pip", "install", *options, source)
        return target / "bin/grade"
