"""What a workspace's `grade.py` does: install the libraries once, then run the command with them.

This runs before any library is installed, so it may import only what comes with Python.

The environment is kept in the user's cache and not in the workspace. A virtual environment breaks
when it is moved, and would add hundreds of megabytes to a folder that students zip and hand in.
"""

import gettext
import hashlib
import io
import json
import os
import shutil
import signal
import subprocess
import sys
import sysconfig
from contextlib import suppress
from pathlib import Path

from grader.resources import LOCALE, PACKAGE, cache_folder

LIBRARY = PACKAGE.parent
REQUIREMENTS = LIBRARY / "requirements.txt"
OUR_FAILURE = 2
INTERRUPTED = 130

_START = "import sys; sys.path.insert(0, sys.argv.pop(1)); from grader.cli import main; main()"


class SetUpFailed(Exception):
    """Its message tells the student what happened and what to try."""


def main(arguments: list[str]) -> int:
    """Returns the exit status. With no arguments, as after a double click, it watches."""
    if isinstance(sys.stderr, io.TextIOWrapper):  # A pipe on Windows would be GBK or cp1252.
        sys.stderr.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        environment = Environment()
        environment.set_up()
        if arguments[:1] == ["install"]:
            environment.install_for_student(arguments[1:])
            return 0
    except SetUpFailed as error:
        print(f"\n{error}", file=sys.stderr)
        return OUR_FAILURE
    except KeyboardInterrupt:
        return INTERRUPTED
    return environment.run_grader(arguments or ["watch"])


class Environment:
    """Workspaces that use the same Python and need the same libraries share one."""

    def __init__(self) -> None:
        needs = (sys.base_prefix, sys.version, REQUIREMENTS.read_text("utf-8").splitlines())
        self.folder = cache_folder() / hashlib.sha256(ascii(needs).encode()).hexdigest()[:12]
        scripts = sysconfig.get_path("scripts", "venv", {"base": str(self.folder)})
        self.python = Path(scripts, "python.exe" if os.name == "nt" else "python")

    def set_up(self) -> None:
        """Each step leaves a file when it is done, so a run that was stopped can be continued."""
        created, installed = self.folder / "created", self.folder / "installed"
        if installed.exists() and self.python.exists():
            return
        words = say(
            "Installing the libraries for this workspace into {folder}\n"
            "This happens once, needs the network, and may take a few minutes.",
            folder=self.folder,
        )
        print(words, file=sys.stderr, flush=True)
        if not (created.exists() and self.python.exists()):
            self._create()
            created.touch()
        self._install(["--requirement", str(REQUIREMENTS)])
        installed.touch()

    def install_for_student(self, libraries: list[str]) -> None:
        if not libraries:
            raise SetUpFailed(say("Name a library, as in: python grade.py install pandas"))
        self._install(libraries)

    def run_grader(self, arguments: list[str]) -> int:
        # Isolated mode (-I) keeps the student's files and their PYTHONPATH off the grader's path.
        command = [str(self.python), "-I", "-c", _START, str(LIBRARY), *arguments]
        # The language is passed on because `--help` is worded before any workspace is opened.
        grader = subprocess.Popen(command, env=os.environ | {"LANGUAGE": _language()})
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the grader, which handles it.
        signal.signal(signal.SIGTERM, lambda *_: grader.terminate())
        return grader.wait()

    def _create(self) -> None:
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            (self.folder / "created").unlink(missing_ok=True)
        except OSError as error:
            words = say(
                "The folder {folder} cannot be written: {cause}. Set the environment variable "
                "BLOCKGRADE_CACHE to a folder that you can write in, and run this command again.",
                folder=self.folder,
                cause=error.strerror,
            )
            raise SetUpFailed(words) from None
        if _run_module(sys.executable, "venv", "--clear", str(self.folder)):
            words = say(
                "This Python could not make an environment, probably because it lacks venv or pip. "
                "On Debian or Ubuntu, run: sudo apt install python{version}-venv\n"
                "Elsewhere, install Python again from python.org, with pip ticked. "
                "Then run this command again.",
                version=sysconfig.get_python_version(),
            )
            raise SetUpFailed(words)

    def _install(self, arguments: list[str]) -> None:
        # pip finds the user's and the system's settings by itself. A mirror may also be set for
        # just the Python that started us, as in a conda environment, so that is carried over.
        for name in ("pip.ini", "pip.conf"):
            with suppress(OSError):
                shutil.copyfile(Path(sys.prefix, name), self.folder / name)
        # An older release with a wheel is better than a newer one that needs a compiler.
        options = ("--prefer-binary", "--no-user", "--disable-pip-version-check")
        if _run_module(str(self.python), "pip", "install", *options, *arguments):
            words = say(
                "The libraries could not be installed; pip says why above. Check your network and "
                "run this command again. If downloads are slow or blocked, ask your teacher for "
                "the address of a pip mirror, and first run:\n"
                "  python -m pip config set global.index-url ADDRESS"
            )
            raise SetUpFailed(words)


def _run_module(python: str, *arguments: str) -> int:
    """Its output goes to standard error, since standard output may be a report in JSON."""
    return subprocess.call([python, "-I", "-m", *arguments], stdout=sys.stderr)


def say(message: str, **values: object) -> str:
    """Stands in for `grader.text.say`, which needs a library. It uses the workspace's language."""
    catalogue = gettext.translation("grader", LOCALE, [_language()], fallback=True)
    return catalogue.gettext(message).format(**values)


def _language() -> str:
    with suppress(OSError, ValueError):
        progress = json.loads((LIBRARY.parent / "progress.json").read_bytes())
        return str(progress.get("language") or "en")
    return "en"
