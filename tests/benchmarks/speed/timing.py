"""What the parts of the benchmark share."""

import os
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from grader.course.course import Course
from grader.resources import BUNDLED

GRADE = Path(sys.executable).with_name("grade")
COURSE = Course(BUNDLED)


@dataclass
class Ratio:
    name: str
    seconds: float
    against: float
    at_most: float | None = None
    at_least: float | None = None
    unit: str = "s"

    @property
    def value(self):
        return self.seconds / self.against

    @property
    def is_missed(self):
        return not (self.at_least or 0) <= self.value <= (self.at_most or self.value)

    def __str__(self):
        target = f"at most {self.at_most:.3g}" if self.at_most else ""
        target = f"at least {self.at_least:.3g}" if self.at_least else target
        figures = f"{self.value:.3g} ({self.seconds:.3g} / {self.against:.3g} {self.unit})"
        return f"{self.name}: {figures} {target}{' MISSED' * self.is_missed}".strip()


def seconds(folder, *command, statuses=(0, 1), cores=None):
    """`grade` exits with 1 for a wrong answer, and with 2 if it has failed itself."""
    pinned = ["taskset", "-c", str(min(os.sched_getaffinity(0)))] if cores == 1 else []
    start = time.perf_counter()
    ended = subprocess.run([*pinned, *map(str, command)], cwd=folder, capture_output=True)
    assert ended.returncode in statuses, ended.stderr.decode()
    return time.perf_counter() - start


def medians(folder, runs, *commands):
    """The commands take turns, so that a change in the machine's speed touches them alike."""
    rounds = [[seconds(folder, *command) for command in commands] for _ in range(runs)]
    return [statistics.median(each) for each in zip(*rounds, strict=True)]


def importing(module):
    return sys.executable, "-c", f"import {module}"


def answers_to(level):
    """A right answer, the level's wrong ones, one that crashes and one that never ends."""

    def doing(statement):
        functions = (f"def {name}(*_, **__):\n    {statement}\n" for name in level.entries)
        return "".join(functions) or statement

    answers = {"right": level.reference_path.read_text()}
    answers |= {f"wrong/{each.path.stem}": each.path.read_text() for each in level.wrong_answers()}
    if not level.spec.questions:
        answers |= {"crashing": doing("[][0]"), "endless": doing("for _ in range(10**10): pass")}
    return {name: f"# exercise: {level.id}\n{text}" for name, text in answers.items()}


def library_of(level):
    """The heaviest that its reference needs, whose import is what it is timed against."""
    text = level.reference_path.read_text()
    heavy = {"sklearn": "sklearn.tree", "matplotlib": "matplotlib.pyplot", "pandas": "pandas"}
    heavy["scipy"] = "scipy.stats"
    return next((module for name, module in heavy.items() if name in text), "numpy")
