"""Does what docs/tutorial.md says, in order: saves its files and runs its commands."""

import csv
import re
import shlex

from student_computer import StudentComputer
from support import ROOT, linux_only, run_grade, write

PAGE = (ROOT / "docs/tutorial.md").read_text(encoding="utf-8")
BLOCK = re.compile(r"(?ms)(?:^Save this as `([^`]+)`:\n\n)?^```(\w+)\n(.*?)^```$")


def run_line(line, here, computer):
    """Gives the folder that the reader is in afterwards."""
    match shlex.split(line):
        case ["python", "-m", "pip", "install", "."]:
            return here  # The tests already run in an installation.
        case ["cd", folder]:
            return (here / folder).resolve(strict=True)
        case ["grade", *arguments]:
            done = run_grade(*arguments, cwd=here)
        case ["python", "grade.py", *arguments]:
            computer.skip_set_up(here)
            done = computer.run(here, *arguments, typed="q\n")
        case _:
            raise AssertionError(f"This test cannot run: {line}")
    has_a_wrong_answer = "--out results" in line
    assert done.returncode == int(has_a_wrong_answer), f"{line}\n{done.stdout}{done.stderr}"
    return here


@linux_only
def test_the_tutorial_ends_with_the_marks_that_it_shows(tmp_path):
    computer = StudentComputer(tmp_path / "computer")
    here = top = tmp_path / "tutorial"
    for name, language, text in BLOCK.findall(PAGE):
        if name:
            write(here, {name: text})
        else:
            assert language == "sh", f"The page does not say where to save:\n{text}"
            for line in text.splitlines():
                here = run_line(line, here, computer)

    with (top / "results/gradebook.csv").open(encoding="utf-8-sig") as file:
        marks = [(row["student"], row["total"]) for row in csv.DictReader(file)]
    assert marks == re.findall(r"(?m)^\| (\d{7}) \| (\d+) \|$", PAGE)
    assert len(marks) == 2
    for path in re.findall(r"(?m)^\| `((?:exercises|solutions)/[^`]+)`", PAGE):
        assert (top / "my-course" / path).is_file()
