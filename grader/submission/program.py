"""Building the program that is graded from the stub and the student's file."""

import __future__

import ast
import builtins
import marshal
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from grader.submission import pruning, syntax
from grader.submission.injection import whole_module
from grader.submission.names import Use, through_aliases, through_imports
from grader.submission.source import Source
from grader.submission.statements import Statement, statements_of
from grader.submission.stub import Stub
from grader.text import Text, say


@dataclass
class Program:
    source: Source
    attempted: bool
    units: list[tuple[bytes, bool]] = field(default_factory=list)  # as a sandbox's Job has them
    uses: dict[str, int] = field(default_factory=dict)  # full library names, with a first line
    modules: set[str] = field(default_factory=set)
    notes: list[Text] = field(default_factory=list)
    code: str = ""  # the source, with the lines that do not run left blank


def build_program(
    source: Source,
    stub: Stub,
    entries: Iterable[str],
    locked: Iterable[str] = (),
    forbidden: Iterable[str] = (),
) -> Program:
    """With no entries the file is a whole program, and all of it runs. Raises Unreadable."""
    try:
        return _build(source, stub, list(entries), set(locked), forbidden)
    except RecursionError:
        raise syntax.too_deep() from None


def _build(
    source: Source, stub: Stub, entries: list[str], locked: set[str], forbidden: Iterable[str]
) -> Program:
    source, tree = whole_module(source, stub, entries)
    written = statements_of(tree, open_main=bool(entries))
    own = [s for s in written if not any(syntax.same_code(s.node, t.node) for t in stub.statements)]
    graded = stub.with_blocks.union(entries)
    answers = [s for s in own if not entries or graded & (s.names.bound | s.names.now.stored)]
    if not answers:
        return Program(source, attempted=False, notes=list(source.notes))

    # An untouched copy of the stub's definition must not replace an answer written above it.
    answered = graded & {
        name for each in answers if not each.under_main for name in each.names.bound
    }
    replaced = [s for s in own if s.names.bound & locked]
    edited = set(own)
    usable = [
        s
        for s in written
        if not s.names.bound & locked and not _is_leftover(s, edited, answers, answered)
    ]
    has = {name for each in usable if not each.under_main for name in each.names.bound}
    supplied = [
        s
        for s in stub.statements
        # A whole program that reads its own input must not have the stub read it first.
        if s.names.bound and not s.names.bound & has and (entries or s.is_import or s.is_definition)
    ]
    statements = supplied + usable
    if entries:
        kept = pruning.needed(statements, entries, forbidden)
    else:
        kept = pruning.without_idle_imports(pruning.without_final_pause(statements))

    running = set(kept)
    dropped = [s for s in own if s not in running and s not in replaced]
    return Program(
        source,
        attempted=True,
        units=_compiled(kept, source, tolerant=bool(entries)),
        uses=_library_uses([s for s in kept if not s.from_stub], kept),
        modules=set().union(*(each.names.modules for each in kept)),
        notes=[*source.notes, *_notes(source, kept, dropped, replaced)],
        code=_code(source, kept),
    )


def _code(source: Source, kept: list[Statement]) -> str:
    running = {line for each in kept if not each.from_stub for line in each.lines}
    lines = enumerate(source.text.split("\n"), 1)
    return "\n".join(line if number in running else "" for number, line in lines).rstrip()


def _is_leftover(
    statement: Statement, edited: set[Statement], answers: list[Statement], answered: set[str]
) -> bool:
    if statement in edited or not statement.names.bound & answered:
        return False
    # `topK = cached(topK)` further down builds on it, and so does not count.
    return any(
        answer.names.bound & statement.names.bound and answer.lines[0] < statement.lines[0]
        for answer in answers
    )


def _compiled(kept: list[Statement], source: Source, tolerant: bool) -> list[tuple[bytes, bool]]:
    """All but definitions, and the imports that they use, may fail: it may be part of a trial."""
    used = set().union(*(each.names.reads for each in kept if each.is_definition))
    postponed = any("__future__.annotations" in each.names.modules for each in kept)
    flags = __future__.annotations.compiler_flag if postponed else 0
    units = []
    for each in kept:
        name = "<stub>" if each.from_stub else syntax.FILE_NAME
        try:
            code = compile(ast.Module([each.node], []), name, "exec", flags, True, optimize=0)
        except SyntaxError as error:
            raise syntax.explain(error, source) from None
        essential = each.is_definition or (each.is_import and bool(each.names.bound & used))
        units.append((marshal.dumps(code), tolerant and not essential))
    return units


def _library_uses(own: list[Statement], kept: list[Statement]) -> dict[str, int]:
    aliases = [pair for each in kept for pair in each.names.aliases]
    uses = through_aliases([use for each in own for use in each.names.uses], aliases)
    bound = set().union(*(each.names.bound for each in kept))
    unbound = [use for use in uses if use.chain[0] not in bound]
    found = [
        *through_imports(uses, [pair for each in kept for pair in each.names.imported]),
        *(use for each in own for use in each.names.library_uses),
        *(Use(("builtins", *chain), line) for chain, line in unbound),
    ]
    if any("numpy" in each.names.stars for each in kept):
        found += [Use(("numpy", *c), line) for c, line in unbound if c[0] not in vars(builtins)]
    return {".".join(chain): line for chain, line in sorted(found, key=lambda use: -use.line)}


def _notes(
    source: Source, kept: list[Statement], dropped: list[Statement], replaced: list[Statement]
) -> Iterator[Text]:
    def spans(statements: Iterable[Statement]) -> Text:
        return source.spans(line for each in statements for line in each.lines)

    if trials := [each for each in dropped if not each.is_import and not each.is_definition]:
        if sum(len(each.lines) for each in trials) == 1:
            yield say("Line {lines} is outside any function and was not run.", lines=spans(trials))
        else:
            yield say(
                "Lines {lines} are outside any function and were not run.", lines=spans(trials)
            )
    if unused := [each for each in dropped if each.is_definition]:
        names = ", ".join(sorted({name for each in unused for name in each.names.bound})[:10])
        yield say("This level does not use {names}, which was left out.", names=names)
    idle = [each.lines[0] for each in dropped if each.is_import]
    idle += [line for each in kept if not each.from_stub for line in each.names.idle_imports]
    if idle:
        yield say("Unused imports were not run: line {lines}.", lines=source.spans(idle))
    if replaced:
        yield say(
            "The stub's own definition is used in place of line {lines}: this level locks it.",
            lines=spans(replaced),
        )
    if names := ", ".join(sorted({n for s in kept if s.from_stub for n in s.names.bound})):
        yield say("Taken from the stub: {names}.", names=names)
