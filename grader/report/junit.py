"""JUnit XML: a suite for each result, and a test for each case."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from grader.report import wording
from grader.report.view import CaseView, ResultView
from grader.text import Language


def render(views: Sequence[ResultView], language: Language) -> str:
    root = Element("testsuites", name="blockgrade")
    root.extend([_suite(view, language) for view in views])
    _count(root)
    indent(root)
    return tostring(root, encoding="unicode", xml_declaration=False) + "\n"


def _suite(view: ResultView, language: Language) -> Element:
    scope = "(samples only)" if view.samples_only else ""
    name = " ".join(filter(None, (view.student, view.exercise, scope)))
    suite = Element("testsuite", name=name)
    properties = SubElement(suite, "properties")
    for key, value in (("verdict", view.verdict), ("score", wording.score_words(view))):
        SubElement(properties, "property", name=key, value=value)
    suite.extend([_test(case, name, language) for case in view.cases])
    snippet = view.counterexample.snippet if view.counterexample else None
    notes = "\n".join(filter(None, (view.diagnosis, snippet, *view.notes)))
    if not view.cases and view.verdict != "passed":  # an empty suite would read as a success
        test = SubElement(suite, "testcase", classname=name, name="submission")
        kind = {"grader-error": "error", "waiting": "skipped"}.get(view.verdict, "failure")
        SubElement(test, kind, type=view.verdict, message=notes)
    SubElement(suite, "system-out").text = notes
    _count(suite)
    return suite


def _test(case: CaseView, suite: str, language: Language) -> Element:
    test = Element("testcase", classname=suite, name=case.name)
    if case.verdict == "skipped":
        SubElement(test, "skipped", message=case.message)
    elif case.verdict != "passed":
        rows = wording.detail_rows(case.detail, language) if case.detail else []
        failure = SubElement(test, "failure", type=case.verdict, message=case.message)
        failure.text = "\n".join(f"{label}: {text}" for label, text in rows)
    return test


def _count(element: Element) -> None:
    tags = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}
    for attribute, tag in tags.items():
        element.set(attribute, str(len(element.findall(f".//{tag}"))))
