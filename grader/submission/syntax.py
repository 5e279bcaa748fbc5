"""Parsing and compiling untrusted text within limits, and saying what is wrong with it."""

import ast
import re
import unicodedata
import warnings
from itertools import accumulate

from grader.sandbox.protocol import ANSWER_FILE
from grader.submission.lexer import code_only
from grader.submission.source import Source, Unreadable
from grader.submission.syntax_advice import advice_on
from grader.text import Text, joined, say

MAX_BRACKETS = 40
MAX_DEPTH = 200
MAX_EXPANDED_NODES = 500_000

_LOOKALIKES = {"“": '"', "”": '"', "‘": "'", "’": "'", "【": "[", "】": "]", "。": ".", "、": ","}
_LOOKALIKES |= {"—": "-", "–": "-", "−": "-", "×": "*", "÷": "/", "《": "<", "》": ">"}

warnings.filterwarnings("ignore", module=ANSWER_FILE)  # an odd escape is not for our terminal


def too_deep() -> Unreadable:
    return Unreadable(
        say(
            "The code is nested too deeply: the limits are {brackets} open brackets "
            "and {depth} levels in all.",
            brackets=MAX_BRACKETS,
            depth=MAX_DEPTH,
        )
    )


def parse(text: str) -> ast.Module:
    """Raises SyntaxError, also for a `return` that has slipped out of its function."""
    brackets = re.findall(r"[][(){}]", code_only(text))
    if max(accumulate(1 if each in "([{" else -1 for each in brackets), default=0) > MAX_BRACKETS:
        raise too_deep()
    try:
        tree = ast.parse(text, ANSWER_FILE)
        if "finally" in text and _expanded_size(tree) > MAX_EXPANDED_NODES:
            raise too_deep()
        _refuse_stray_return(tree)
    except (RecursionError, MemoryError):
        raise too_deep() from None
    except ValueError as error:
        raise SyntaxError(str(error)) from None
    return tree


def _refuse_stray_return(node: ast.AST) -> None:
    if isinstance(node, ast.Return):
        raise SyntaxError("'return' outside function", (ANSWER_FILE, node.lineno, 1, ""))
    if not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.expr):
        for child in ast.iter_child_nodes(node):
            _refuse_stray_return(child)


def _expanded_size(node: ast.AST) -> int:
    """The compiler copies a `finally` for each way out of its `try`, which nesting multiplies."""
    sizes = {child: _expanded_size(child) for child in ast.iter_child_nodes(node)}
    size = 1 + sum(sizes.values())
    if isinstance(node, ast.Try | ast.TryStar) and node.finalbody:
        exits = sum(isinstance(n, ast.Return | ast.Break | ast.Continue) for n in ast.walk(node))
        size += (1 + exits) * sum(sizes[statement] for statement in node.finalbody)
    return size


def explain(error: SyntaxError, source: Source) -> Unreadable:
    number = error.lineno or 1
    where = source.where(number)
    if found := re.search(r"invalid (?:non-printable )?character.*U\+([0-9A-F]{4,6})", error.msg):
        message = _foreign_character(chr(int(found[1], 16)), where)
    else:
        cause = re.sub(r"\(detected at line \d+\)| on line \d+", "", error.msg).strip()
        message = say("Python cannot read {where}: {cause}.", where=where, cause=cause)
    line = source.line(number)[:200]
    message = joined([message, Text(f"    {line}" if line else "")], "\n")
    place = None if source.file else source.place(number)
    advice = advice_on(error.msg, code_only(line))
    advice = advice and say("In {where}: {explanation}", where=where, explanation=advice)
    return Unreadable(message, advice, place and place.line)


def _foreign_character(character: str, where: Text) -> Text:
    plain = _LOOKALIKES.get(character) or unicodedata.normalize("NFKC", character)
    name = f"'{character}' (U+{ord(character):04X})"
    if plain.isascii() and plain.isprintable():
        return say(
            "Python cannot read {name} in {where}. Switch to English input and type {plain} there.",
            name=name,
            where=where,
            plain=repr(plain),
        )
    return say("Python cannot read {name} in {where}. Delete it.", name=name, where=where)


def is_filler(node: object) -> bool:
    """`pass`, `...` or a docstring."""
    return isinstance(node, ast.Pass) or (
        isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    )


def is_empty(node: ast.stmt) -> bool:
    """A function or class with nothing in it, or only `raise NotImplementedError`."""
    match node:
        case ast.FunctionDef(body=body) | ast.ClassDef(body=body):
            return all(is_filler(each) or is_empty(each) for each in body)
        case ast.Raise(ast.Name(name) | ast.Call(ast.Name(name))):
            return name == "NotImplementedError"
    return False


def same_code(one: object, other: object) -> bool:
    """Whether two trees are equal, comments, docstrings and `pass` aside."""
    if isinstance(one, list) and isinstance(other, list):
        left, right = ([x for x in each if not is_filler(x)] for each in (one, other))
        return len(left) == len(right) and all(map(same_code, left, right))
    if type(one) is not type(other):
        return False
    if isinstance(one, ast.AST):
        return all(same_code(getattr(one, f, None), getattr(other, f, None)) for f in one._fields)
    return one == other
