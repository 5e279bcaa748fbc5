"""From a solved Educoder file to a stub, a reference and a first sample."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, product
from pathlib import Path
from typing import Any

import numpy as np

from grader.course.spec import Limits, Sample
from grader.errors import CourseError
from grader.judge.running import session_for
from grader.sandbox.child import Sandbox
from grader.sandbox.request import Request
from grader.submission.indentation import block_indent, parse_leniently
from grader.submission.lexer import lex
from grader.submission.markers import BEGIN, END, emptied, find_blocks, marker_kind
from grader.submission.modules import ParsedModule
from grader.submission.needs import Needs
from grader.submission.program import Task, build_program
from grader.submission.reading import read_source
from grader.submission.source import Source, Unreadable
from grader.submission.statements import Statement, statements_of
from grader.submission.stub import Stub
from grader.submission.syntax import is_filler

MAX_GUESSES = 300
_GUESSES: dict[str, Any] = {
    "matrix": np.array([[0.0, 1.0], [2.0, 0.0], [3.0, 4.0], [7.0, 5.0]]),
    "labels": np.array([0, 0, 1, 1]),
    "count": 2,
    "index": 1,
    "vector": np.array([1.0, 3.0]),
    "fraction": 0.5,
    "text": "to be or not to be",
}
_STDIN_GUESSES = ("3\n", "4 6\n", "4\n6\n", "3\n1 2 3\n", "2\n1 2\n3 4\n")
_LIKELY = {
    "count": r"[ijkmnp]|n_.*|.*(iter\w*|count)",
    "index": r".*(index|axis|column)",
    "labels": r"y|.*(label|target)s?|y_.*|.*_y",
    "vector": r"vec.*|theta.*|w|point",
    "text": r"s|text|string|sentence|line",
}


@dataclass(frozen=True)
class Derived:
    reference: str
    stub: str
    entries: list[str]  # none for a whole program
    call: str | None
    parameters: list[str]


def derive(path: Path, data: bytes) -> Derived:
    try:
        source, tree = parse_leniently(read_source(path.name, data))
        text = re.sub(r"(?mi)^#\s*exercise\s*:.*\n", "\n", source.text)
        statements = statements_of(tree, open_main=False)
        entries = _entries(text, statements)
        names = [min(each.names.bound) for each in entries]
        if entries:
            text = _without_trials(_with_markers(text, entries[-1]), set(names))
        elif not find_blocks(lex(text)):
            text = f"{BEGIN}\n{text.rstrip()}\n{END}"
        reference = _with_our_markers(text).strip() + "\n"
        Stub(stub := emptied(reference))
    except Unreadable as error:
        raise CourseError(path, str(error.message)) from None
    return Derived(reference, stub, names, *_call([each.node for each in entries]))


def _entries(text: str, statements: list[Statement]) -> list[Statement]:
    """The definitions with a block that no other uses; none if the file reads its input."""
    blocks = find_blocks(lex(text))
    definitions = [each for each in statements if each.is_definition]
    filled = [
        each
        for each in definitions
        if any(start < each.lines[-1] and each.lines[0] <= stop for start, stop in blocks)
    ]
    reads_input = any({"input", "sys"} & each.names.reads for each in statements)
    is_script = any(isinstance(x.node, ast.Assign) and "input" in x.names.reads for x in statements)
    if is_script or (not filled and (blocks or reads_input)):
        return []
    choices = filled or [each for each in definitions if not _is_main(each.node)] or definitions
    outermost = [
        each
        for each in choices
        if not any(each.names.bound & other.names.reads for other in choices if other is not each)
    ]
    return outermost if filled and outermost else (outermost or choices)[-1:]


def _is_main(node: ast.stmt) -> bool:
    return isinstance(node, ast.FunctionDef) and not node.args.args


def _with_markers(text: str, entry: Statement) -> str:
    """If the file has no block, each function's body becomes one."""
    if find_blocks(lex(text)):
        return text
    lines = text.split("\n")
    members = entry.node.body if isinstance(entry.node, ast.ClassDef) else [entry.node]
    for function in reversed([each for each in members if isinstance(each, ast.FunctionDef)]):
        if first := next((node for node in function.body if not is_filler(node)), None):
            indent = " " * first.col_offset
            lines.insert(function.end_lineno or first.lineno, indent + END)
            lines.insert(first.lineno - 1, indent + BEGIN)
    return "\n".join(lines)


def _without_trials(text: str, entries: set[str]) -> str:
    statements = statements_of(parse_leniently(Source(text))[1], open_main=False)
    module = ParsedModule(Source(text), statements)
    needs = Needs([module])
    needs.add_names(module, entries)
    others = [x for x in statements if x not in needs.statements]
    # A statement that has the name of anything needed may be setting it up, so it stays.
    needed = {name for each in needs.statements for name in each.assigned} - entries
    trials = [
        each
        for each in others
        if not (each.is_import or each.is_definition)
        if each.names.reads & entries or not (each.names.reads | each.names.bound) & needed
    ]
    dropped = {line for each in trials for line in each.lines}
    return "\n".join(x for n, x in enumerate(text.split("\n"), 1) if n not in dropped)


def _with_our_markers(text: str) -> str:
    lines = lex(text)
    texts = [None if marker_kind(line) else line.text for line in lines]
    for block in reversed(find_blocks(lines)):
        own = (line.indent for line in lines[block.start : block.stop] if line.starts_statement)
        indent = next(own, block_indent(lines, block))
        texts.insert(block.stop, indent + END)
        texts.insert(block.start, indent + BEGIN)
    return "\n".join(each for each in texts if each is not None)


def _call(nodes: list[ast.stmt]) -> tuple[str | None, list[str]]:
    """The script that tries them all, unless a plain call does; and the inputs that it needs."""
    lines, results, inputs = list[str](), list[str](), list[str]()

    def calling(target: str, function: ast.FunctionDef | None, skip: int) -> str:
        names = [arg.arg for arg in function.args.args] if function else []
        required = names[skip : len(names) - len(function.args.defaults)] if function else []
        inputs.extend(required)
        return f"{target}({', '.join(required)})"

    for node in nodes:
        if isinstance(node, ast.FunctionDef):
            results.append(calling(node.name, node, 0))
        elif isinstance(node, ast.ClassDef):
            methods = {x.name: x for x in node.body if isinstance(x, ast.FunctionDef)}
            public = [name for name in methods if not name.startswith("_")]
            fits = [name for name in public if name.startswith(("fit", "train"))]
            steps = [*fits, "predict"] if "predict" in public else public
            model = f"model{len(results) + 1}" if lines else "model"
            lines.append(f"{model} = {calling(node.name, methods.get('__init__'), 1)}")
            lines += [calling(f"{model}.{name}", methods[name], 1) for name in steps]
            results += [lines.pop()] if steps else []
    script = "\n".join([*lines, ", ".join(results)]) if lines or results[1:] else None
    return script, list(dict.fromkeys(inputs))


def guess_sample(derived: Derived, sandbox: Sandbox) -> Sample | None:
    """Small inputs on which the reference runs, as a start for the author to change."""
    task = Task(Stub(derived.stub), derived.entries, is_script=not derived.entries)
    readings = build_program(Source(derived.reference), task).readings
    if not readings:
        return None
    plain_calls = (f"{entry}({', '.join(derived.parameters)})" for entry in derived.entries)
    script = derived.call or next(plain_calls, "")
    with session_for(sandbox, task, readings[0], Limits()) as session:
        for sample in islice(_guesses(derived), MAX_GUESSES):
            outcome = session.run(Request.of(script, sample.args, stdin=sample.stdin))
            if outcome.status == "returned" and (outcome.value is not None or not script):
                return sample
            if outcome.status in ("timeout", "asleep"):
                break
    return None


def _guesses(derived: Derived) -> Iterator[Sample]:
    if not derived.entries:
        yield from (Sample(stdin=text) for text in _STDIN_GUESSES)
        return
    choices = [
        sorted(_GUESSES, key=lambda kind: not re.fullmatch(_LIKELY.get(kind, ""), name.lower()))
        for name in derived.parameters
    ]
    for kinds in product(*choices):
        yield Sample(args={n: _GUESSES[x] for n, x in zip(derived.parameters, kinds, strict=True)})
