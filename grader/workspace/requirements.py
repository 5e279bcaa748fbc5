"""Which libraries a workspace installs: those of a student's commands, and those of its levels."""

import re
import sys
from collections.abc import Iterator
from typing import NamedTuple

from grader.course.course import Course
from grader.course.distributions import WELL_KNOWN, own_requirements, published_versions
from grader.course.exercise import Exercise
from grader.submission.files import imports_in, is_installed

_FOR_THE_COMMANDS = (
    *("beautifulsoup4", "click", "jinja2", "latex2mathml", "markdown-it-py", "mdit-py-plugins"),
    *("msgspec", "numpy", "pylatexenc", "pyseccomp", "pyyaml", "rich", "ziamath"),
)
# A sample's values or its `call` can need a library that no file imports.
_IN_A_SPEC = {
    "pandas": re.compile(r"!(table|series|period|interval|duration|datetime)\b|\bpd\."),
    "scipy": re.compile(r"!sparse\b"),
}


class Requirements(NamedTuple):
    lines: list[str]  # of requirements.txt
    unknown: list[str]  # the modules for which it is not known what pip should install


def requirements(public: Course, whole: Course) -> Requirements:
    """`public` is the workspace's course, and `whole` is the one that has the references."""
    own = own_requirements()
    lines, unknown = {own[name] for name in _FOR_THE_COMMANDS}, set()
    levels = public.exercises.values()
    for module in {x for each in levels for x in _modules(each, whole.exercises.get(each.id))}:
        package = module.partition(".")[0]
        if (name := WELL_KNOWN.get(package, package)) in own:
            lines.add(own[name])
        elif found := published_versions(module):
            # The versions are left open, since ours may have no build for a student's Python.
            lines.update(own.get(each, each) for each in found)
        elif package in WELL_KNOWN:
            lines.add(name)
        elif is_installed(package):  # A guess could install a stranger's package of that name.
            unknown.add(package)
    return Requirements(sorted(lines), sorted(unknown))


def _modules(public: Exercise, whole: Exercise | None) -> Iterator[str]:
    """The libraries that a level names. An answer will probably import what the reference does."""
    yield from (name for name, sign in _IN_A_SPEC.items() if sign.search(public.spec_text))
    if public.spec.kind == "pytest":
        yield "pytest"
    files = [*public.folder.rglob("*.py"), *(whole.solutions.glob("*.py") if whole else ())]
    no_libraries = {"grader", *sys.stdlib_module_names}
    no_libraries.update(path.stem for path in files)
    no_libraries.update(name.partition("/")[0] for name in public.given)
    imported = {name for path in files for name in imports_in(path.name, path.read_bytes())}
    for module in (*public.spec.requires, *imported):
        if module.partition(".")[0] not in no_libraries:
            yield module
