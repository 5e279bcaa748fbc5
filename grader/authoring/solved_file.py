"""From a solved Educoder file to a stub, a reference and a first sample."""

import ast
import re
from dataclasses import dataclass
from itertools import islice, product
from pathlib import Path
from typing import Any

import numpy as np

from grader.course.spec import Limits, Sample
from grader.errors import CourseError
from grader.judge.running import job_for
from grader.sandbox.child import Sandbox
from grader.sandbox.session import Request, Session
from grader.submission import pruning
from grader.submission.indentation import block_indent, parse_leniently
from grader.submission.lexer import lex
from grader.submission.markers import BEGIN, END, emptied, find_blocks, marker_kind
from grader.submission.program import build_program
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
    "vector": np.array([1.0, 3.0]),
    "fraction": 0.5,
}
_LIKELY = {
    "count": r"[ijkmnp]|n_.*|.*(index|iter\w*|count)",
    "labels": r"y|.*(label|target)s?|y_.*|.*_y",
    "vector": r"vec.*|theta.*|w|point",
}


@dataclass(frozen=True)
class Derived:
    reference: str
    stub: str
    entry: str  # empty for a whole program
    call: str | None
    parameters: list[str]


def derive(path: Path, data: bytes) -> Derived:
    try:
        source, tree = parse_leniently(read_source(path.name, data))
        text = re.sub(r"(?mi)^#\s*exercise\s*:.*\n", "\n", source.text)
        statements = statements_of(tree, open_main=False)
        entry = _entry(text, statements)
        if entry:
            text = _without_trials(_with_markers(text, entry), entry.names.bound)
        elif not find_blocks(lex(text)):
            text = f"{BEGIN}\n{text.rstrip()}\n{END}"
        reference = _with_our_markers(text).strip() + "\n"
        Stub(stub := emptied(reference))
    except Unreadable as error:
        raise CourseError(path, str(error.message)) from None
    if not entry:
        return Derived(reference, stub, "", None, [])
    return Derived(reference, stub, min(entry.names.bound), *_call(entry.node))


def _entry(text: str, statements: list[Statement]) -> Statement | None:
    """The last definition with a block that no other uses; None if the file reads its input."""
    blocks = find_blocks(lex(text))
    definitions = [each for each in statements if each.is_definition]
    filled = [
        each
        for each in definitions
        if any(start < each.lines[-1] and each.lines[0] <= stop for start, stop in blocks)
    ]
    reads_input = any({"input", "sys"} & each.names.reads for each in statements)
    if not filled and (blocks or reads_input):
        return None
    choices = filled or definitions
    outermost = [
        each
        for each in choices
        if not any(each.names.bound & other.names.reads for other in choices if other is not each)
    ]
    return (outermost or choices)[-1] if choices else None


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
    needed = set(pruning.needed(statements, entries))
    trials = [x for x in statements if x not in needed and not (x.is_import or x.is_definition)]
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


def _call(node: ast.stmt) -> tuple[str | None, list[str]]:
    """The script for a class, which is built, fitted and asked; and the inputs that it needs."""

    def required(function: ast.FunctionDef) -> list[str]:
        names = [arg.arg for arg in function.args.args]
        return names[: len(names) - len(function.args.defaults)]

    if not isinstance(node, ast.ClassDef):
        return None, required(node) if isinstance(node, ast.FunctionDef) else []
    methods = {x.name: required(x)[1:] for x in node.body if isinstance(x, ast.FunctionDef)}
    public = [name for name in methods if not name.startswith("_")]
    steps = [name for name in ("fit", "predict") if name in public] or public
    lines = [f"model = {node.name}({', '.join(methods.get('__init__', []))})"]
    lines += [f"model.{name}({', '.join(methods[name])})" for name in steps]
    inputs = [each for name in ("__init__", *steps) for each in methods.get(name, [])]
    return "\n".join(lines), list(dict.fromkeys(inputs))


def guess_sample(derived: Derived, sandbox: Sandbox) -> Sample | None:
    """Small inputs on which the reference runs, as a start for the author to change."""
    if not derived.entry:
        return None
    program = build_program(Source(derived.reference), Stub(derived.stub), [derived.entry])
    script = derived.call or f"{derived.entry}({', '.join(derived.parameters)})"
    choices = [
        sorted(_GUESSES, key=lambda kind: not re.fullmatch(_LIKELY.get(kind, ""), name.lower()))
        for name in derived.parameters
    ]
    limits = Limits()
    job = job_for(program, [derived.entry], limits)
    with Session(sandbox, job, limits.seconds, with_files=False) as session:
        for kinds in islice(product(*choices), MAX_GUESSES):
            args = {n: _GUESSES[kind] for n, kind in zip(derived.parameters, kinds, strict=True)}
            outcome = session.run(Request.of(script, args))
            if outcome.status == "returned" and outcome.value is not None:
                return Sample(args=args)
            if outcome.status in ("timeout", "asleep"):
                break
    return None
