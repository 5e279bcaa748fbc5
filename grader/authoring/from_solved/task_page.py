"""What a new task page can already say, from the docstrings and the designs."""

import ast
import re
from collections.abc import Iterator
from typing import Any

from grader.authoring.from_solved.design import Design
from grader.authoring.from_solved.docstrings import read_docstring
from grader.authoring.from_solved.plan import Plan
from grader.authoring.from_solved.targets import Step
from grader.text import Language, Text

_FREEDOMS = {
    "up-to-sign": Text("Each vector's sign is free.", "各向量的正负号不限。"),
    "up-to-scale": Text("Any factor but 0 is free.", "结果可以相差任意非零倍数。"),
    "same-partition": Text("The clusters may have any numbers.", "簇的编号不限。"),
    "any-order": Text("The items may come in any order.", "各项的顺序不限。"),
    "accuracy": Text(
        "Accuracy on unseen data must be at least {}.", "在新数据上的准确率至少为 {}。"
    ),
    "r2": Text("R² on unseen data must be at least {}.", "在新数据上的 R² 至少为 {}。"),
}
_TYPE_AND_WORDS = re.compile(r"([(（][^)）]*[)）](?= *[:：]))?[:： ]*(.*)")
_SETTLED = Text(
    "Any clustering is right in which each sample is nearest to its own cluster's mean.",
    "只要每个样本都离本簇的均值最近，任何聚类结果都正确。",
)
_RESULT = Text("Result: {}", "返回值：{}")
_READS = Text("The program reads {}.", "程序读取 {}。")
_RUNS = Text("The cases run this:", "测试时运行：")


def requirements(plan: Plan, language: Language) -> Iterator[str]:
    """Paragraphs on each function and method, and on the files that a program reads."""
    for target in plan.targets:
        design = next((each for each in plan.designs if each.name == target.name), None)
        for step in target.steps:
            yield from _about(step, design if language == "en" else None, language)
    for design in plan.designs:
        if design.files:
            yield _READS.to(language).format(", ".join(f"`{name}`" for name in design.files))


def tests(plan: Plan, language: Language) -> Iterator[str]:
    for design in plan.designs:
        if "\n" in design.call:
            yield f"{_RUNS.to(language)}\n\n```python\n{design.call}\n```"
        whose = f"`{design.name}`: " * bool(plan.designs[1:])
        yield from (whose + words for words in dict.fromkeys(freedoms(design, language)))


def freedoms(design: Design, language: Language) -> Iterator[str]:
    checks: list[Any] = [design.check]
    if isinstance(design.check, dict):
        checks = design.check.get("parts", checks)
    if own := re.search(r"(\w+)\(last_column.*at_least=([\d.]+)", design.own_check):
        checks = [{"name": own[1], "at_least": own[2]}]
    if "further round" in design.own_check:
        yield _SETTLED.to(language)
    for check in checks:
        options = check if isinstance(check, dict) else {"name": check}
        if options["name"] in _FREEDOMS:
            yield _FREEDOMS[options["name"]].to(language).format(options.get("at_least"))


def _about(step: Step, design: Design | None, language: Language) -> Iterator[str]:
    if not step.node:
        return
    text = read_docstring(ast.get_docstring(step.node) or "", [x.name for x in step.parameters])
    names = [
        each.name + (f"={ast.unparse(each.default)}" if each.default else "")
        for each in step.parameters
    ]
    yield f"`{step.callee}({', '.join(names)})`" + f": {text.summary}" * bool(text.summary)
    items = []
    for each in step.parameters:
        recipe = design.args.get(each.variable) if design else None
        found = _TYPE_AND_WORDS.fullmatch(text.parameters.get(each.name, ""))
        kind, words = (found[1] or "", found[2].rstrip(".。")) if found else ("", "")
        cases = f"{'. In the cases it is ' * bool(words)}{recipe.about}." if recipe else ""
        items += [f"- `{each.name}` {kind}".strip() + f": {words}{cases}"] * bool(words or cases)
    items += [f"- {_RESULT.to(language).format(text.result)}"] * bool(text.result)
    if items:
        yield "\n".join(items)
