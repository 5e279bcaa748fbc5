import json
import re
from xml.etree import ElementTree

import pytest
from support import RIGHT, answer

from grader.report.formats import SUFFIXES, render

LEAKS = {
    "prints": f"print('LEAK', x) if scale == 2 else 0\n{RIGHT}",
    "warns": f"import warnings\nif scale == 2: warnings.warn('LEAK')\n{RIGHT} + (scale == 2)",
    "raises": f"if scale == 2: raise type('LE' + 'AK', (Exception,), {{}})(x)\n{RIGHT}",
    "returns": f"if scale == 2: return 'LEAK' + str(x)\n{RIGHT}",
    "returns a key": f"if scale == 2: return {{'LEAK': x}}\n{RIGHT}",
    "returns a type": f"if scale == 2: return type('LEAK', (), {{}})()\n{RIGHT}",
    "returns a shape": f"if scale == 2: return np.zeros(7777)\n{RIGHT}",
    "exits": f"import os\nif scale == 2: os._exit(177)\n{RIGHT}",
}
HOSTILE = (
    "<script>alert(1)</script> \x1b]0;title\x07\x1b[31m [bold red]x[/] \x9b1m \u202e \r ]]> {0}"
)


@pytest.mark.parametrize("name", LEAKS)
def test_hidden_cases_leak_nothing_in_any_format(grade, name):
    view = grade(answer(LEAKS[name]))
    view.submission_hash = view.exercise_hash = ""
    telltale = re.compile(r"LEAK|7777|exit 177|\b1\d{3}\.\d\d|line \d")
    for format in SUFFIXES:
        assert not telltale.search(render(format, [view], "en")), format
    if view.verdict == "failed":
        assert telltale.search(render("text", [grade(answer(LEAKS[name]), reveal=True)], "en"))


def test_students_text_stays_text(grade):
    view = grade(answer(f"print({HOSTILE!r})\nraise ValueError({HOSTILE!r})"), name=HOSTILE)
    text, html, junit, data = (render(f, [view], "en") for f in ("text", "html", "junit", "json"))
    assert "[bold red]x[/]" in text
    assert "\\x1b[31m" in text
    for report in (re.sub(r"\x1b\[\d+m", "", text), html, junit, data):
        assert not re.search("[\x1b\x07\x9b\u202e\r]", report)
    assert "<script" not in html
    assert "<script>" in ElementTree.fromstring(junit).find(".//failure").get("message")
    assert "<script>" in json.loads(data)["results"][0]["cases"][0]["message"]


def test_a_failed_sample_shows_everything_and_identical_failures_are_told_once(grade):
    text = render("text", [grade(answer("print('so far')\nresult = 4"))], "en")
    assert re.sub(r"\x1b\[\d+m", "", text) == (
        "demo/total  failed  0/100\n"
        '  ✗ sample "small": expected 3, got 4\n'
        "      input     x = np.array([1.0, 2.0])\n"
        "                total(x)\n"
        "      expected  3\n"
        "      actual    4\n"
        "      printed   so far\n"
        '  ✗ hidden "random values 1, 2": the result has wrong values\n'
        "  · samples: 0 of 1 right\n"
        "  · hidden cases: 0 of 2 right\n"
    )


def test_the_page_loads_nothing(grade):
    html = render("html", [grade(answer("result = 4"))], "en")
    assert not re.search(r"https?:|<link|<script|url\(", html)


@pytest.mark.parametrize(
    ("text", "failures"), [(answer(RIGHT), 0), (answer("result = 3"), 2), ("def (", 1), ("", 1)]
)
def test_junit_counts_failures(grade, text, failures):
    root = ElementTree.fromstring(render("junit", [grade(text)], "en"))
    assert int(root.get("failures")) == failures
