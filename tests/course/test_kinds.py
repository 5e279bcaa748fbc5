"""Whole programs, and multiple choice."""

import pytest
from support import BEGIN, END, make_course, run_grade, write

from grader.resources import PACKAGE

PROGRAM_STUB = f"a, b = map(float, input().split())\n{BEGIN}\n\n{END}\n"
READ = "a, b = map(float, input().split())\n"


def program_course(match):
    return dict(
        spec=f"title: T\nkind: program\nmatch: {match}\n"
        'samples: [{stdin: "1 2", expect: "sum: 3.0"}]',
        stub=PROGRAM_STUB,
        hidden="from grader import case\n@case\n"
        "def other(rng):\n    return f'{rng.integers(9)} 10'",
        reference=f"{READ}{BEGIN}\nprint('sum:', a + b)\n{END}",
    )


@pytest.mark.parametrize(
    ("match", "text", "score"),
    [
        ("exact", READ + "print('sum:', a + b, end='  \\r\\n\\n')", 100),
        ("exact", f"{BEGIN}\nprint('sum:', a + b)\n{END}", 100),
        ("exact", "print('sum:', sum(map(float, input('两个数：').split())))\nexit()", 100),
        ("exact", "print('sum:', sum(map(float, open(0).read().split())))", 100),
        ("exact", f"import os, nowhere\n{READ}os.write(1, b'sum: %r' % (a + b))", 100),
        ("exact", f"if __name__ == '__main__':\n    {READ}    print('sum:', a + b)", 100),
        (
            "exact",
            f"import fileinput\ninput = fileinput.input().readline\n{READ}print('sum:', a + b)",
            100,
        ),
        ("exact", READ + "print('sum:', a + b)\ninput('按回车键退出')", 100),
        ("exact", f"{READ}if __name__ == '__main__':\n    print('sum:', a + b)\n    input()", 100),
        (
            "exact",
            f"import threading\n{READ}threading.Timer(0.05, print, ['sum:', a + b]).start()",
            100,
        ),
        ("exact", READ + "print('sum:', int(a + b))", 0),
        ("exact", READ + "print('sum:', a + b)\nexit(1)", 0),
        ("exact", READ + "print('debug')\nprint('sum:', a + b)", 0),
        ("suffix", READ + "print('debug')\nprint('the sum:', a + b)", 100),
        ("suffix", READ + "print('checksum:', a + b)", 0),
        ("suffix", READ + "print('sum:', a + b)\nprint('bye')", 0),
        ("numeric", READ + "print(f'sum:   {a + b + 1e-9:e}')", 100),
        ("numeric", READ + "print('sum:', a + b + 0.01)", 0),
        ("numeric", READ + "print('sum: nan')", 0),
        ("numeric", READ + "print('total:', a + b)", 0),
    ],
)
def test_a_program_is_judged_on_what_it_prints(grade, match, text, score):
    assert grade(text, **program_course(match)).score == score


def test_an_untouched_program_is_unattempted(grade):
    assert grade(PROGRAM_STUB, **program_course("exact")).verdict == "unattempted"


def choices(first, second):
    return f"{BEGIN}\nanswer_1 = {first!r}\nanswer_2 = {second!r}\n{END}\n"


QUIZ = dict(
    spec="title: Q\nkind: choice\nquestions:\n" + "- {text: Which, options: [x, y, z]}\n" * 2,
    stub=choices("", ""),
    hidden=None,
    reference=choices("B", "AC"),
)


@pytest.mark.parametrize(
    ("first", "second", "score"),
    [
        ("b", "c, a", 100),
        ("Ｂ", ["A", "C"], 100),
        ("B", "ABC", 50),
        ("B", "", 50),
        ("ABC", "A", 0),
        (1, "D", 0),
    ],
)
def test_choices(grade, first, second, score):
    assert grade(choices(first, second), **QUIZ).score == score


def test_the_key_is_not_in_a_workspace_and_checking_does_not_tell_it(tmp_path):
    make_course(tmp_path / "course", **QUIZ)
    run_grade("start", "work", "--course", "course", cwd=tmp_path)
    sources = [path for path in (tmp_path / "work").rglob("*") if path.suffix in (".py", ".yaml")]
    graders_own = {path.read_bytes() for path in PACKAGE.rglob("*.py")}  # It spells PACKAGE.
    assert not any(b"AC" in data for data in {x.read_bytes() for x in sources} - graders_own)
    reports = set()
    for text in (choices("B", "AC"), choices("A", "B")):
        write(tmp_path, {"work/demo/total.py": text})
        reports.add(run_grade("check", cwd=tmp_path / "work").stdout)
    (report,) = reports
    assert "2 of 2" in report
