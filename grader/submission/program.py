"""Building the program that is graded, from the stub and the student's files."""

import ast
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from grader.submission import syntax
from grader.submission.files import MAX_HELPERS, module_name
from grader.submission.injection import whole_module
from grader.submission.modules import ParsedModule, make_imports_absolute, parse_module
from grader.submission.needs import LibraryUse, Needs
from grader.submission.notebook import with_checkpoints
from grader.submission.readings import Reading, readings_of
from grader.submission.source import Source, Unreadable
from grader.submission.statements import Statement, statements_of
from grader.submission.stub import Stub
from grader.text import Text, say


@dataclass(frozen=True)
class Task:
    """What a level asks of a file."""

    stub: Stub
    entries: Sequence[str]
    is_script: bool = False
    locked: Sequence[str] = ()
    forbidden: Sequence[str] = ()
    given: Sequence[ParsedModule] = ()


@dataclass
class Program:
    source: Source
    readings: list[Reading] = field(default_factory=list)  # none if it is unattempted
    sources: dict[str, Source] = field(default_factory=dict)  # of its other modules, by path
    uses: list[LibraryUse] = field(default_factory=list)
    forbidden_uses: list[LibraryUse] = field(default_factory=list)
    notes: list[Text] = field(default_factory=list)
    code: str = ""  # what the graded code needs of the student's files, the rest left blank

    @property
    def attempted(self) -> bool:
        return bool(self.readings)

    def source_of(self, path: str) -> Source:
        return self.sources.get(path, self.source)


def build_program(
    source: Source, task: Task, helpers: Mapping[str, bytes] | None = None
) -> Program:
    """`helpers` has the student's other modules, by path. Raises Unreadable."""
    try:
        return _build(source, task, helpers or {})
    except RecursionError:
        raise syntax.too_deep() from None


def _build(source: Source, task: Task, helpers: Mapping[str, bytes]) -> Program:
    notes: list[Text] = []
    others = [*_parsed_helpers(helpers, task, notes), *task.given]
    source = with_checkpoints(source, task.stub.text)
    source, tree = whole_module(
        source, task.stub, task.entries, _imports_entry(source, task, others)
    )
    make_imports_absolute(tree, source)
    if task.is_script:
        _drop_final_pause(tree.body)
    written = statements_of(tree, open_main=not task.is_script)
    if (statements := _with_the_stubs(written, task, others, source, notes)) is None:
        if problem := source.problem_with(task.entries):
            raise problem
        return Program(source, notes=list(source.notes))

    answer = ParsedModule(source, statements)
    needs = Needs([answer, *others], task.forbidden)
    needs.add_names(answer, task.entries)
    if task.is_script:
        running = [x for x in statements if not (x.from_stub or x.is_definition or x.is_import)]
        needs.add_statements(answer, running)
    supplied = {name for x in needs.statements if x.from_stub for name in x.names.bound}
    if supplied:
        notes.append(say("Taken from the stub: {names}.", names=", ".join(sorted(supplied))))
    uses = sorted(needs.library_uses, key=lambda use: (use.module.name, use.line))
    return Program(
        source,
        readings_of([answer, *others], needs, task.is_script),
        {each.source.file: each.source for each in others},
        uses,
        [use for use in uses if needs.is_forbidden(use.name)],
        [*source.notes, *notes],
        "\n".join(
            _needed_code(x, needs) for x in (answer, *others) if not (x.is_given or x.is_unreadable)
        ),
    )


def _parsed_helpers(
    helpers: Mapping[str, bytes], task: Task, notes: list[Text]
) -> Iterator[ParsedModule]:
    if len(helpers) > MAX_HELPERS:
        raise Unreadable(
            say(
                "The file imports more than {limit} modules of your own, which is the limit.",
                limit=MAX_HELPERS,
            )
        )
    given = {each.name: each for each in task.given}
    for path, data in helpers.items():
        try:
            module = parse_module(path, data)
        except Unreadable as error:
            # It costs marks only if the graded code uses it, as it would under Python.
            failing = f"raise SyntaxError({str(error.message)!r})"
            module = ParsedModule(Source("", file=path), statements_of(ast.parse(failing), False))
            module.is_unreadable = True
            notes.append(say("{file}: {reason}", file=path, reason=error.message))
        if (ours := given.get(module_name(path))) is None:
            notes += map(module.source.about, module.source.notes)
            yield module
        elif ours.source.text.split() != module.source.text.split():
            notes.append(say("The level's own {file} is used in place of yours.", file=path))


def _imports_entry(source: Source, task: Task, others: Sequence[ParsedModule]) -> bool:
    """Whether a star import may bring the graded name, which the text would then not show."""
    return "*" in source.text and any(
        f"from {each.name} import *" in source.text and not each.bound.isdisjoint(task.entries)
        for each in others
    )


def _stars_from(statement: Statement, others: Sequence[ParsedModule]) -> set[str]:
    """The names that it brings from the program's own modules with a star."""
    stars = statement.names.stars
    return {name for each in others if stars and each.name in stars for name in each.bound}


def _drop_final_pause(body: list[ast.stmt]) -> None:
    """A program's last `input()` only keeps its window open, on Windows."""
    match body and body[-1]:
        case ast.Expr(ast.Call(ast.Name("input"))):
            body.pop()
        case ast.If(body=[_, _, *_] as inner):
            _drop_final_pause(inner)


def _with_the_stubs(
    written: list[Statement],
    task: Task,
    others: Sequence[ParsedModule],
    source: Source,
    notes: list[Text],
) -> list[Statement] | None:
    """The student's statements, after the stub's that they lack. None if there is no answer."""
    stub, locked = task.stub, set(task.locked)
    bound = {each: each.names.bound | _stars_from(each, others) for each in written}
    edited = {
        x for x in written if not any(syntax.same_code(x.node, t.node) for t in stub.statements)
    }
    graded = stub.with_blocks.union(task.entries)
    answers = {x for x in edited if task.is_script or graded & (bound[x] | x.assigned)}
    if not answers:
        return None

    usable, answered = [], set[str]()
    replaced, leftovers = list[Statement](), list[Statement]()
    for each in written:
        if each.names.bound & locked:
            replaced += [each] if each in edited else []
        # An unfilled copy of the stub must not replace the answer that is written above it.
        elif (
            each.names.bound & answered
            and (each not in edited or syntax.is_empty(each.node))
            and not any(syntax.same_code(each.node, x.node) for x in stub.given_steps)
        ):
            leftovers.append(each)
        else:
            usable.append(each)
            answered |= graded & bound[each] if each in answers and not each.under_main else set()
    if leftovers:
        notes.append(
            say(
                "An unfilled copy of the stub, below your answer, was left out: line {lines}.",
                lines=_spans(source, leftovers),
            )
        )
    if replaced:
        notes.append(
            say(
                "The stub's own definition is used in place of line {lines}: this level locks it.",
                lines=_spans(source, replaced),
            )
        )
    has = {name for each in usable if not each.under_main for name in bound[each]}
    has |= {name for each in usable if each in answers for name in bound[each] & graded}
    supplied = [
        each
        for each in stub.statements
        if each.names.bound and not each.names.bound & has
        # A whole program that reads its own input must not have the stub read it first.
        if not task.is_script or each.is_import or each.is_definition
    ]
    return supplied + usable


def _spans(source: Source, statements: Iterable[Statement]) -> Text:
    return source.spans(line for each in statements for line in each.lines)


def _needed_code(module: ParsedModule, needs: Needs) -> str:
    own = [each for each in module.statements if each in needs.statements and not each.from_stub]
    needed = {line for each in own for line in each.lines}
    lines = enumerate(module.source.text.split("\n"), 1)
    code = "\n".join(line if number in needed else "" for number, line in lines).rstrip()
    return f"# {module.source.file}\n{code}" if module.source.file else code
