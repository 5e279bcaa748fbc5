"""Reading a docstring in Educoder's, Sphinx's, Google's or NumPy's style."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field

_INPUT_HEADING = re.compile(r"(?i)(inputs?|param(eter)?s?|args|arguments|输入|参数)\s*([:：]|$)\s*")
_OUTPUT_HEADING = re.compile(r"(?i)[:@]?(outputs?|returns?|输出|返回值?)\s*([:：]|$)\s*")
_PARAMETER = re.compile(r"(?:[:@]param\s+|[-*]\s*)?(\w+)\s*([(（].*|[:：].*|-.*)", re.ASCII)


@dataclass
class Docstring:
    summary: str = ""
    parameters: dict[str, str] = field(default_factory=dict)
    result: str = ""


def read_docstring(text: str, names: Collection[str]) -> Docstring:
    """`names` are the function's parameters. A line that starts nothing continues the last."""
    summary, result = list[str](), list[str]()
    parameters: dict[str, list[str]] = {}
    spelt = {name.lower(): name for name in names}
    current = summary
    for line in map(str.strip, text.splitlines()):
        if heading := _OUTPUT_HEADING.match(line):
            current, line = result, line[heading.end() :]
        elif (heading := _INPUT_HEADING.match(line)) and heading[1].lower() not in spelt:
            current, line = [], line[heading.end() :]
        found = _PARAMETER.fullmatch(line)
        if found and found[1].lower() in spelt and current is not result:
            current = parameters.setdefault(spelt[found[1].lower()], [])
            line = found[2].lstrip(":：- ")
        elif line.startswith(":param"):
            current = []
        if line.strip("-="):
            current.append(line)
    described = {name: " ".join(lines) for name, lines in parameters.items()}
    return Docstring(" ".join(summary), described, "; ".join(result))
