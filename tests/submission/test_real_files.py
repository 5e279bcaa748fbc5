"""Files as students really hand them in. One that is right as it stands gets full marks."""

import pytest
from support import BEGIN, END, RIGHT, SPEC, STUB, answer, notebook

LOOP = "result = 0  # 累加\nfor value in x:\n    if '是' != '否':\n        result += value * scale"
CLEAN = answer(LOOP)
BLOCK = CLEAN[CLEAN.index(f"    {BEGIN}") : CLEAN.index("    return")]
BODY = "".join(BLOCK.splitlines(keepends=True)[1:-1])
SPELLINGS = [
    "#********* {} *********#",
    "# ********* {} *********#",
    "# *************{}************#",
    "########## {} ##########",
    "### {} ###",
    "##########{}",
    "# #********* {} *********#",
    "#*******    ** {} *********#   ",
    "'''********{}********'''",
]


def block_with(old, new):
    return CLEAN.replace(BODY, BODY.replace(old, new))


RIGHT_FILES = {
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "gbk under a utf8 line": CLEAN.encode("gbk"),
    "non-breaking spaces": CLEAN.replace(" ", "\xa0"),
    "ideographic spaces": CLEAN.replace(" ", "\u3000"),
    "ideographic indent": block_with("    ", "\u3000\u3000"),
    "one ideographic indent": CLEAN.replace("    for", "\u3000\u3000for"),
    "zero-width spaces": CLEAN.replace("result", "\u200bresult\ufeff"),
    "fence": f"```python\n{CLEAN}```\n",
    "fence and prose": f"Here's my answer：\n```python\n{CLEAN}```\n谢谢。",
    "level heading": f"第1关：求和\n\n{CLEAN}",
    "tabs in the block": block_with("    ", "\t"),
    "tabs on some lines": CLEAN.replace("        if", "\t\tif"),
    "block in column 0": CLEAN.replace(BODY, LOOP + "\n"),
    "block one space deeper": CLEAN.replace(BODY, "".join(f" {x}\n" for x in BODY.splitlines())),
    "no markers": CLEAN.replace(BEGIN, "").replace(END, ""),
    "no end marker": CLEAN.replace(END, ""),
    "string marker in column 0": CLEAN.replace(f"    {BEGIN}", "'''****BEGIN****'''"),
    "blocks alone": BLOCK,
    "blocks alone, with the stub's tail": BLOCK + "    return result\n",
    "blocks alone, with helpers": f"import math\n"
    f"def add(v):\n    return math.fsum(v)\n{BEGIN}\n"
    f"result = add(x) * scale\n{END}\nprint(1)",
    "blocks alone, with more of the body": f"    n = x.sum()\n    {BEGIN}\n"
    f"    mine = n * scale\n    {END}\n    return mine",
    "body under an import": "import math\n    result = math.fsum(x) * scale",
    "body with a helper": "def add(v):\n    return v.sum()\nresult = add(x) * scale",
    "a second fence that is not Python": f"```python\n{CLEAN}```\n```bash\npip install numpy\n```",
    "a built-in's name under main": answer("result = sum(x) * scale")
    + "if __name__ == '__main__':\n    sum = 0\n    for i in range(3):\n        sum += i",
    "a built-in's name as a counter": answer("result = sum(x) * scale") + "sum = 0\nsum += 1",
    "a seeded trial": answer(RIGHT) + "def demo():\n    while total([1]): pass\n"
    "for s in range(2):\n    np.random.seed(s)\n    demo()",
    "a trial that rebinds a constant": "ONE = 1\n"
    + answer(f"{RIGHT} * ONE")
    + "for ONE in (5, 6):\n    print(total([1]))",
    "a set-up that also tries": "C = {}\n"
    + answer(f"{RIGHT} * C['one']")
    + "def setup():\n    C['one'] = 1\n    print(total([1]))\nsetup()",
    "an open bracket before a magic": notebook("print((1", "%matplotlib inline\n" + CLEAN),
    "body alone": LOOP,
    "return inside": answer("return np.sum(x) * scale"),
    "def and import inside": answer(
        "import math\ndef add(v):\n    return math.fsum(v)\nresult = add(x) * scale"
    ),
    "renamed parameters": "def total(values, by=1):\n    return sum(values) * by",
    "stub's import deleted": answer(RIGHT).replace("import numpy as np", ""),
    "answer above an empty block": STUB.replace(f"    {BEGIN}", f"    {RIGHT}\n    {BEGIN}"),
    "answer above the whole stub": f"def total(x, scale=1):\n    return sum(x) * scale\n{STUB}",
    "lambda": "total = lambda x, scale=1: sum(x) * scale",
    "alias": "def mine(x, scale=1):\n    return sum(x) * scale\ntotal = mine",
    "rebound with a wrapper": answer(RIGHT) + "import functools\ntotal = functools.partial(total)",
    "star import": "from numpy import *\n"
    "def total(x, scale=1):\n    return sum(mat(x), axis=1)[0, 0] * scale",
    "float of a 1 by 1 matrix": answer("result = float(np.mat(x) * np.mat(x / x).T) * scale"),
    "an array of one as a number": answer(
        "out, n = np.zeros(1), np.zeros(1, int)\n"
        "out[0], n[0] = x.sum(keepdims=True), np.array([1.0])\n"
        "result = float(out) * int(np.array([scale])) * n[0]"
    ),
    "old aliases": answer("result = np.float(np.mat(x).sum()) * np.int(scale)"),
    "table filled by a loop": "T = {}\nfor i in range(3):\n    T[i] = i\n"
    + answer("result = x.sum() * T[scale]"),
    "table filled by a method": "T = []\nT.extend([0, 1, 2])\n"
    + answer("result = x.sum() * T[scale]"),
    "table filled through an alias": "T = [[]]\nrow = T[0]\nrow.extend([0, 1, 2])\n"
    + answer("result = x.sum() * T[0][scale]"),
    "global set by a call": "def init():\n    global ONE\n    ONE = 1\ninit()\n"
    + answer(f"{RIGHT} * ONE"),
    "registry filled by a decorator": "R = []\ndef use(f):\n    R.append(f)\n@use\ndef add(v):\n"
    "    return v.sum()\n" + answer("result = R[0](x) * scale"),
    "registered with singledispatch": "from functools import singledispatch\n@singledispatch\n"
    "def add(v): pass\n@add.register(object)\ndef add_any(v):\n    return v.sum()\n"
    + answer("result = add(x) * scale"),
    "a log shown with a missing library": "import not_installed\nLOG = []\n"
    + answer(f"LOG.append(x)\n{RIGHT}")
    + "not_installed.plot(LOG)",
    "display in a notebook": notebook(answer(f"display(x)\n{RIGHT}")),
    "attribute set on a class": "class C: pass\nC.one = 1\n" + answer(f"{RIGHT} * C.one"),
    "helper found by eval": "def add(v):\n    return v.sum()\n"
    + answer("result = eval('add')(x) * scale"),
    "constant under main": answer(f"{RIGHT} * ONE")
    + "if __name__ == '__main__':\n    ONE = 1\n    input()",
    "constant changed under main": "ONE = 1\n"
    + answer(f"{RIGHT} * ONE")
    + "if __name__ == '__main__':\n    ONE = 5",
    "recursion limit": "import sys\nsys.setrecursionlimit(5000)\ndef down(n):\n"
    "    return n and down(n - 1)\n" + answer(f"{RIGHT} + down(2000)"),
    "optional import": "try:\n    from nowhere import fsum\nexcept ImportError:\n    fsum = sum\n"
    + answer("result = fsum(x) * scale"),
    "dataclass": "from __future__ import annotations\nfrom dataclasses import dataclass\n"
    "@dataclass\nclass Box:\n    v: Later\n" + answer("result = Box(x).v.sum() * scale"),
    "unused import in the block": answer(f"import not_installed\n{RIGHT}"),
    "leftover trials": "import not_installed\nimport matplotlib.pyplot as plt\n"
    + answer(RIGHT)
    + "x = np.loadtxt('data.txt')\nscale = int(input())\nprint(total(x))\nplt.show()\n"
    "while True:\n    total(x)\nexit()",
    "notebook": notebook(
        "%matplotlib inline\n!pip install x\nimport numpy as np",
        STUB,
        CLEAN,
        "%%bash\nls -l /",
        "%time total([1])",
    ),
    "notebook with a broken scratch cell": notebook(CLEAN, "what now？"),
}


@pytest.mark.parametrize("name", RIGHT_FILES)
def test_full_marks(grade, name):
    view = grade(RIGHT_FILES[name])
    assert view.score == 100, view


@pytest.mark.parametrize(
    ("body", "trial", "score"),
    [
        (RIGHT, "check = fsum(ONE)", 100),
        (RIGHT, "data = fsum([1])\nONE.count(data)", 100),
        (f"print(locals())\n{RIGHT}", "data = fsum([1])", 100),
        (RIGHT, "ONE[0] = fsum([1])", 0),
        (RIGHT, "ONE = [fsum([1])]", 0),
        ("result = ONE[1](x) * scale", "ONE.append(fsum)", 0),
    ],
)
def test_a_trial_may_use_a_forbidden_name_but_the_answer_may_not(grade, body, trial, score):
    text = "from math import fsum\nONE = [1]\n" + answer(f"{body} * ONE[0]") + trial
    assert grade(text, spec=f"{SPEC}forbid: [math.fsum]").score == score


def test_a_data_file_can_be_opened_for_update(grade):
    spec = "title: T\nentry: total\nsamples: [{args: {x: a.txt}, files: {a.txt: '7'}}]"
    text = answer("result = open(x, 'r+').read()")
    reference = text.replace("r+", "r")
    assert grade(text, spec=spec, hidden=None, reference=reference).score == 100


@pytest.mark.parametrize("spelling", SPELLINGS)
@pytest.mark.parametrize("case", [str.lower, str.upper, str.title])
def test_marker_spellings(grade, spelling, case):
    begin, end = (spelling.format(case(word)) for word in ("begin", "end"))
    two_blocks = STUB.replace("    return", f"    {BEGIN}\n\n    {END}\n    return")
    text = f"{begin}\n    part = x.sum()\n {end}\n     {begin}\n\tresult = part * scale\n{end}"
    assert grade(text, stub=two_blocks, reference=answer(RIGHT)).score == 100


@pytest.mark.parametrize(
    "text",
    [
        STUB,
        answer("pass"),
        answer("# later\n..."),
        STUB.replace("Add up x.", "加") + "print(1)",
        "",
        "# hi",
    ],
)
def test_unattempted(grade, text):
    view = grade(text)
    assert (view.verdict, view.score) == ("unattempted", 0)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (answer("result = np.sum(x，0)"), ["'，'", "line 7", "','"]),
        (answer("a = 1\nresult = “x”"), ["'“'", "line 8"]),
        (answer("for v in x\n    pass"), ["line 7", "expected ':'"]),
        (
            CLEAN.replace(BODY, "    for v in x:\n        a = 1\n\tresult = 2\n"),
            ["ambiguous", "line 9", "tab"],
        ),
        ("def totl(x):\n    return 1", ["totl", "not total"]),
        (f"{BLOCK}\n{BLOCK}", ["2 Begin/End blocks"]),
        (b"\x89PNG\r\n\x1a\n\0\0\0\xff\xfe\x81", ["not a text file"]),
        ('{"cells": [', ["notebook"]),
        (notebook("a = 1", "\n" + answer("result = (")), ["cell 3, line 8"]),
        ("x = 1\n" * 50_000, ["too large"]),
        (answer("result = " + "(" * 5000 + ")" * 5000), ["nested too deeply"]),
        (answer("result = " + "1+" * 50_000 + "1"), ["nested too deeply"]),
        (answer("result = " + "-" * 50_000 + "1"), ["nested too deeply"]),
        (answer("result = x" + ".T" * 50_000), ["nested too deeply"]),
        (answer("result = " + "lambda: " * 3000 + "1"), ["nested too deeply"]),
        (
            answer(
                "".join(f"{' ' * n}try: pass\n{' ' * n}finally:\n" for n in range(19))
                + " " * 19
                + "a = [1]"
            ),
            ["nested too deeply"],
        ),
    ],
    ids=lambda value: value[0] if isinstance(value, list) else "",
)
def test_invalid_files_get_a_message_that_names_the_cause(grade, text, words):
    view = grade(text)
    assert (view.verdict, view.score) == ("invalid", 0)
    assert all(word in view.notes[0] for word in words), view.notes


def test_a_wrong_line_beside_a_lone_block_counts(grade):
    assert grade(f"{BLOCK}    return -result").score == 0


def test_string_literals_are_untouched(grade):
    literal = "a\xa0b\u3000\u200b\n\t```\n第1关：\n" + BEGIN
    text = f"```\ndef total(x):\n\xa0\xa0return '''{literal}'''\n```"
    assert eval(grade(text).cases[0].detail.actual) == literal


def test_what_is_dropped_or_restored_is_noted(grade):
    text = "import os\n" + answer("result = np.mat(x).sum() * scale") + "def spare(): pass\n1 / 0"
    assert grade(text).notes == [
        "np.mat is gone from NumPy 2. It works here, but write np.asmatrix from now on.",
        "The statement in line 12 failed, and was left out: ZeroDivisionError: division by zero",
    ]


@pytest.mark.parametrize(
    ("text", "where"),
    [
        ("\n\n" + answer("a = 1\nresult = 1 / 0"), "line 10, in total"),
        (f"{BEGIN}\na = 1\nresult = 1 / 0\n{END}", "line 3, in total"),
        (notebook("a = 1", answer("result = 1 / 0")), "cell 3, line 7, in total"),
    ],
)
def test_tracebacks_are_in_the_students_own_lines(grade, text, where):
    assert grade(text).cases[0].detail.traceback == f"{where}\n    result = 1 / 0"


def test_a_missing_name_is_explained_by_the_line_that_should_have_bound_it(grade):
    view = grade("ONE = 1 / 0\n" + answer(f"{RIGHT} * ONE"))
    assert view.cases[0].message.startswith("ZeroDivisionError")
    assert view.cases[0].detail.traceback.startswith("line 1\n")


def test_a_mistyped_import_is_the_students_exception(grade):
    view = grade(answer("import nunpy\nresult = nunpy.sum(x)"))
    assert (view.verdict, view.cases[0].verdict) == ("failed", "exception")


@pytest.mark.parametrize(("locked", "score"), [("[]", 0), ("[add]", 100)])
def test_a_helper_is_the_students_unless_it_is_locked(grade, locked, score):
    stub = STUB.replace("def total", "def add(v):\n    return v.sum()\n\ndef total")
    right = answer("result = add(x) * scale", stub)
    course = dict(stub=stub, reference=right, spec=f"{SPEC}locked: {locked}")
    assert grade(right.replace("v.sum()", "0"), **course).score == score
    assert grade("def total(x, scale=1):\n    return add(x) * scale", **course).score == 100
