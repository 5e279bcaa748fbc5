"""From a solved Educoder file to a stub, a reference, and the files that they need."""

import ast
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from grader.authoring.files_beside import files_beside, paths_in
from grader.errors import CourseError
from grader.submission.files import is_module
from grader.submission.indentation import block_indent, parse_leniently
from grader.submission.lexer import lex
from grader.submission.markers import BEGIN, END, emptied, find_blocks, marker_kind
from grader.submission.modules import ParsedModule
from grader.submission.needs import Needs
from grader.submission.reading import read_source
from grader.submission.source import Source, Unreadable
from grader.submission.statements import Statement, statements_of
from grader.submission.stub import Stub
from grader.submission.syntax import is_empty, is_filler

_ONLY_FOR_TRIALS = re.compile(r"(?i)main|_?test.*|.*test|demo.*|(plot|show|draw|print).*")


@dataclass(frozen=True)
class Derived:
    path: Path
    reference: str
    stub: str
    entries: list[str]  # none for a whole program
    helpers: list[str] = field(default_factory=list)  # that the entries use, and that have blocks
    handed_out: list[str] = field(default_factory=list)  # that they use, where markers were lost
    with_trials: str = ""  # the whole file, if it has trial calls
    given: dict[str, bytes] = field(default_factory=dict)  # for the level's `given/`
    data: dict[str, bytes] = field(default_factory=dict)  # the files beside it that it names


def derive(path: Path, data: bytes) -> Derived:
    try:
        source = parse_leniently(read_source(path.name, data))[0]
        whole = re.sub(r"(?mi)^#\s*exercise\s*:.*\n", "\n", source.text)
        whole, unsolved = _without_empty_blocks(whole, path)
        statements = statements_of(parse_leniently(Source(whole))[1], open_main=False)
        solved = [each for each in statements if not each.names.bound & unsolved]
        entries = [] if _is_program(whole, statements) else _entries(whole, solved)
        names = list(dict.fromkeys(min(each.names.bound) for each in entries))
        if entries:
            marked = _with_markers(whole, statements, entries)
            text = _without_trials(marked, set(names))
        else:
            marked = text = (
                whole if find_blocks(lex(whole)) else f"{BEGIN}\n{whole.rstrip()}\n{END}"
            )
        reference = _with_our_markers(text).strip() + "\n"
        stub = Stub(emptied(reference))
    except Unreadable as error:
        raise CourseError(path, str(error.message)) from None
    others = [min(x.names.bound) for x in stub.statements if x.is_definition and entries]
    others = [name for name in dict.fromkeys(others) if name not in names]
    needed = files_beside(path, whole)
    given = {name: each for name, each in needed.items() if is_module(name)}
    beside = {name: each for name, each in needed.items() if name not in given}
    if entries:
        given |= {x: y for x, y in files_beside(path, reference).items() if x in beside}
    return Derived(
        path,
        reference,
        stub.text,
        names,
        [name for name in others if name in stub.with_blocks],
        [] if find_blocks(lex(whole)) else others,
        whole if text != marked else "",
        given,
        beside,
    )


def _without_empty_blocks(text: str, path: Path) -> tuple[str, set[str]]:
    """A block that is left empty is optional. Also gives the definitions that had no other."""
    lexed = lex(text)
    blocks = find_blocks(lexed)
    empty = [b for b in blocks if {x.code.strip() for x in lexed[b.start : b.stop]} <= {"", "pass"}]
    statements = statements_of(parse_leniently(Source(text))[1], open_main=False)
    definitions = [each for each in statements if each.is_definition]
    if empty and empty == blocks and _with_blocks(text, definitions) == definitions:
        raise CourseError(path, "is not solved: its blocks are empty")
    lines = [line.text for line in lexed]
    for block in empty:
        for number in range(max(0, block.start - 1), min(block.stop + 1, len(lines))):
            lines[number] = ""
        lines[max(0, block.start - 1)] = block_indent(lexed, block) + "pass"
    solved = "\n".join(lines)
    emptied_out = set(_with_blocks(text, definitions)) - set(_with_blocks(solved, definitions))
    return solved, {name for each in emptied_out for name in each.names.bound}


def _is_program(text: str, statements: list[Statement]) -> bool:
    """Whether its work is done at the top level, and not in functions that can be called."""
    if any(isinstance(x.node, ast.Assign) and "input" in x.names.reads for x in statements):
        return True
    if _with_blocks(text, (each for each in statements if each.is_definition)):
        return False
    paths = paths_in("\n".join(ast.unparse(x.node) for x in statements if not x.is_definition))
    reads_input = "sys.stdin" in text or any("input" in x.names.reads for x in statements)
    return bool(find_blocks(lex(text)) or reads_input or (paths.read and paths.written))


def _with_blocks(text: str, statements: Iterable[Statement]) -> list[Statement]:
    blocks = find_blocks(lex(text))
    return [
        each
        for each in statements
        if any(start < each.lines[-1] and each.lines[0] <= stop for start, stop in blocks)
    ]


def _entries(text: str, statements: list[Statement]) -> list[Statement]:
    """The definitions with a block that no other uses. Without blocks, all may be entries."""
    definitions = [each for each in statements if each.is_definition and not is_empty(each.node)]
    choices = (
        _with_blocks(text, definitions)
        or [each for each in definitions if not _serves_trials(each.node)]
        or [each for each in definitions if "main" not in each.names.bound]
    )
    outermost = [
        each
        for each in choices
        if not any(each.names.bound & x.names.reads - x.names.bound for x in choices)
    ]
    return outermost or choices[-1:]


def _serves_trials(node: ast.stmt) -> bool:
    return isinstance(node, ast.FunctionDef) and bool(
        not node.args.args or _ONLY_FOR_TRIALS.fullmatch(node.name)
    )


def _with_markers(text: str, statements: list[Statement], entries: list[Statement]) -> str:
    """Each body becomes a block, if the file has none or a block would hide an entry's `def`."""
    lexed = lex(text)
    blocks = find_blocks(lexed)
    hiding = [b for b in blocks if any(b.start < x.lines[0] <= b.stop for x in entries)]
    hidden = [x for x in statements if any(b.start < x.lines[0] <= b.stop for b in hiding)]
    lines: list[list[str]] = [[line.text] for line in lexed]
    for number in (n for block in hiding for n in (block.start - 1, block.stop)):
        if 0 <= number < len(lexed) and marker_kind(lexed[number]):
            lines[number] = []
    for function in (x for each in (hidden if blocks else entries) for x in _functions(each.node)):
        if first := next((node for node in function.body if not is_filler(node)), None):
            start, end = first.lineno - 1, (function.end_lineno or first.lineno) - 1
            line = lexed[start].text.encode()  # A node's columns count bytes.
            indent = lexed[start].indent
            if head := line[: first.col_offset].decode().strip():  # as in `def f(x): return x`
                body = line[first.col_offset :].decode()
                lines[start] = [indent + head, f"{indent}    {BEGIN}", f"{indent}    {body}"]
                indent += "    "
            else:
                while re.match(r"\s*#", lexed[start - 1].text):  # Comments may tell the answer.
                    start -= 1
                lines[start].insert(0, indent + BEGIN)
            lines[end].append(indent + END)
    return "\n".join(line for group in lines for line in group)


def _functions(node: ast.stmt) -> list[ast.FunctionDef]:
    """A class's constructor is left as it is, since it names what the other methods use."""
    members = node.body if isinstance(node, ast.ClassDef) else [node]
    functions = [each for each in members if isinstance(each, ast.FunctionDef)]
    return [each for each in functions if each.name != "__init__"] or functions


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
