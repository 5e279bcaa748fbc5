"""Making a level from what the author has: tests, a source notebook, a solved file or nothing."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from grader.authoring import from_tests
from grader.authoring.from_solved.summary import summary
from grader.authoring.notebooks import import_notebook
from grader.authoring.scaffold import new_exercise, place_for, remove_level, write_level
from grader.course.kinds.tests import HIDDEN
from grader.errors import CourseError
from grader.sandbox.child import Sandbox


def make_level(
    root: Path,
    id: str,
    solved: Path | None,
    tests: Path | None,
    sandbox: Sandbox,
    tell: Callable[[str], None],
) -> bool:
    """`tell` is given each line for the author. False if no case could be made."""

    def tell_each(lines: Iterable[object], form: str = "{}") -> None:
        for line in lines:
            tell(form.format(line))

    def write_with_tests(files: Mapping[str, bytes], reference: str, source: Path) -> None:
        """A level that turns out not to work is taken away, so that the author can try again."""
        try:
            paths = write_level(place, files, reference)
            notes = from_tests.fit_to_the_reference(root, id, sandbox)
        except BaseException as error:
            remove_level(place)
            if not isinstance(error, CourseError):
                raise
            origins = {"reference.py": source, HIDDEN: tests or source}
            path = origins.get(Path(error.path).name, error.path)
            raise CourseError(path, f"{error.cause}\nThe level was not made.") from None
        tell_each(paths, "Wrote {}")
        tell_each(notes)

    place = place_for(root, id)
    is_notebook = solved and solved.suffix.lower() == ".ipynb"
    if solved and tests:
        write_with_tests(*from_tests.level_files(place.name, solved, tests), solved)
    elif solved and is_notebook and (imported := import_notebook(id, solved, sandbox)):
        files = {x.removeprefix(f"exercises/{id}/"): y for x, y in imported.files.items()}
        reference = files.pop(f"solutions/{id}/reference.py", b"").decode()
        if imported.has_tests:
            write_with_tests(files, reference, solved)
        else:
            tell_each(write_level(place, files, reference), "Wrote {}")
        if imported.left_out:
            tell("Not carried over:")
            tell_each(imported.left_out, "  {}")
    else:
        paths, plan = new_exercise(root, id, solved, sandbox)
        tell_each(paths, "Wrote {}")
        tell_each(summary(root, id, plan, sandbox))
        return bool(plan.designs)
    return True
