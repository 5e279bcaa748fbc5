"""Reading a course's YAML files into typed data, and saying plainly what is wrong with one."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import yaml

from grader.errors import CourseError
from grader.text import Text
from grader.values.plain_yaml import PlainLoader

Words = str | Text
S = TypeVar("S")


class Strict(msgspec.Struct, forbid_unknown_fields=True):
    pass


def load(path: Path, text: str, kind: type[S], loader: type[PlainLoader] = PlainLoader) -> S:
    try:
        return msgspec.convert(yaml.load(text, loader) or {}, kind)
    except yaml.MarkedYAMLError as error:
        raise CourseError(path, f"bad YAML: {_yaml_problem(error, text)}") from None
    except msgspec.ValidationError as error:
        raise CourseError(path, _with_suggestion(str(error), kind)) from None
    except (yaml.YAMLError, ValueError) as error:
        raise CourseError(path, f"bad YAML: {error}") from None


def lines_of(key: str, text: str) -> str:
    """Those that hold one top-level key. They are far quicker to read than a whole spec."""
    found = re.search(rf"(?m)^{key}:.*(?:\n(?:[ \t-].*)?$)*", text)
    return f"{found[0]}\n" if found else ""


def _yaml_problem(error: yaml.MarkedYAMLError, text: str) -> str:
    if not (mark := error.problem_mark):
        return str(error.problem)
    line = "".join(text.split("\n")[mark.line : mark.line + 1])
    is_syntax = isinstance(error, yaml.scanner.ScannerError | yaml.parser.ParserError)
    if is_syntax and (re.match(r" *\t", line) or line[mark.column :].startswith("\t")):
        return f"line {mark.line + 1} has a tab, where YAML allows only spaces"
    return f"line {mark.line + 1}: {error.problem}"


def _with_suggestion(message: str, kind: type) -> str:
    import difflib

    unknown = re.search(r"Object contains unknown field `(.*?)`", message)
    if not unknown:
        return message
    keys = set(_keys_in(msgspec.inspect.type_info(kind)))
    close = difflib.get_close_matches(unknown[1], keys - {unknown[1]}, 1)
    message = message.replace(unknown[0], f"unknown key `{unknown[1]}`")
    return f"{message}; did you mean `{close[0]}`?" if close else message


def _keys_in(described: Any) -> Iterator[str]:
    """At any depth."""
    for field in getattr(described, "fields", ()):
        yield field.name
        yield from _keys_in(field.type)
    if hasattr(described, "item_type"):
        yield from _keys_in(described.item_type)
