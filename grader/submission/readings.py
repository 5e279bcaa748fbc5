"""The two readings of a program, of which the better counts.

The first is the file as it stands, as `import` would run it. The second is the file without its
trials: only imports, definitions, and the assignments that the graded code needs. A file with no
trials has one reading.
"""

import __future__

import ast
import marshal
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from types import CodeType

from grader.sandbox.protocol import ANSWER_FILE, GIVEN_FILE, Module, StatementId, Unit
from grader.submission import syntax
from grader.submission.modules import ParsedModule
from grader.submission.needs import Needs
from grader.submission.source import Source
from grader.submission.statements import Statement
from grader.text import Text, say


@dataclass
class Reading:
    modules: list[Module] = field(default_factory=list)
    lines: dict[StatementId, tuple[Source, range]] = field(
        default_factory=dict
    )  # the student's own
    imports: set[str] = field(default_factory=set)
    # Its top level has more than imports and definitions, so it may be slow or never end.
    runs_statements: bool = False
    has_trials: bool = False
    notes: list[Text] = field(default_factory=list)


def readings_of(modules: Sequence[ParsedModule], needs: Needs, is_script: bool) -> list[Reading]:
    """The answer is the first module. Raises Unreadable."""
    notes: list[Text] = []
    whole, bare, trials = {}, {}, {}
    for module in modules:
        whole[module] = list(_as_it_stands(module, needs, notes))
        trials[module] = [each for each in whole[module] if _is_trial(module, each, needs)]
        bare[module] = [each for each in whole[module] if not _is_trial(module, each, needs)]

    compiler = _Compiler(modules[0], needs, is_script)
    first = compiler.reading(whole, notes)
    first.has_trials = any(trials.values())
    notes, differs = list(notes), first.has_trials
    for module in modules:
        lines = [line for each in trials[module] if not each.from_stub for line in each.lines]
        if idle := compiler.drop_idle_imports(module, bare[module]):
            differs = True
            note = say(
                "Unused imports were not run: line {lines}.", lines=module.source.spans(idle)
            )
            notes.append(module.source.about(note))
        if lines:
            note = say(
                "Your code was graded without its trials. These lines are outside any function "
                "and were not run: {lines}.",
                lines=module.source.spans(lines),
            )
            notes.append(module.source.about(note))
    return [first, compiler.reading(bare, notes)] if differs else [first]


def _as_it_stands(module: ParsedModule, needs: Needs, notes: list[Text]) -> Iterator[Statement]:
    """The stub and the main guard run only where needed. A trial may use nothing forbidden."""
    offending, from_main = list[int](), list[int]()
    runs_main = needs.depends_on_main(module)
    for statement in module.statements:
        if module.is_given or statement in needs.statements:
            from_main += statement.lines if statement.under_main else []
            yield statement
        elif statement.from_stub or (statement.under_main and not runs_main):
            continue
        elif needs.uses_forbidden(module, statement):
            offending += statement.lines
        else:
            yield statement
    source = module.source
    if offending:
        note = say(
            "Code that uses what this level forbids was left out: line {lines}.",
            lines=source.spans(offending),
        )
        notes.append(source.about(note))
    if from_main:
        note = say(
            "Your code needs line {lines}, so that was run although it is under `__main__`.",
            lines=source.spans(from_main),
        )
        notes.append(source.about(note))


def _is_trial(module: ParsedModule, statement: Statement, needs: Needs) -> bool:
    is_kept = statement.is_import or statement.is_definition or statement in needs.statements
    return not (is_kept or module.is_given or module.is_unreadable)


class _Compiler:
    """Compiles each statement by itself, and once for both readings."""

    def __init__(self, answer: ParsedModule, needs: Needs, is_script: bool) -> None:
        self._answer, self._needs, self._is_script = answer, needs, is_script
        self._units: dict[Statement, Unit] = {}

    def reading(self, chosen: dict[ParsedModule, list[Statement]], notes: list[Text]) -> Reading:
        reading = Reading(notes=notes)
        for number, (module, statements) in enumerate(chosen.items()):
            postponed = ("__future__", "annotations") in module.imports.get("annotations", ())
            flags = __future__.annotations.compiler_flag if postponed else 0
            units = [self._unit(module, each, flags) for each in statements]
            path = module.source.file or "answer.py"
            reading.modules.append(Module(units, module.name, path, module.is_given))
            for index, each in enumerate(statements if not module.is_given else ()):
                reading.imports |= each.names.modules
                reading.runs_statements |= not (each.is_import or each.is_definition)
                if not each.from_stub:
                    reading.lines[number, index] = module.source, each.lines
        for module in (each for each in chosen if each.is_given):
            if not reading.imports.isdisjoint(each.name for each in chosen if each.is_given):
                reading.imports.update(*(each.names.modules for each in module.statements))
        return reading

    def drop_idle_imports(self, module: ParsedModule, statements: Iterable[Statement]) -> list[int]:
        """Those in functions, where a missing library would fail the call. Gives their lines."""
        lines = []
        for statement in statements if not module.is_given else ():
            idle = [] if statement.from_stub else statement.names.idle_imports
            for body in {id(body): body for body, _ in idle}.values():
                nodes = {node for _, node in idle}
                body[:] = [ast.copy_location(ast.Pass(), x) if x in nodes else x for x in body]
                self._units.pop(statement, None)
            lines += [node.lineno for _, node in idle]
        return lines

    def _unit(self, module: ParsedModule, statement: Statement, flags: int) -> Unit:
        if statement not in self._units:
            runs_whole = (
                module.is_given
                or module.is_unreadable
                or (self._is_script and module is self._answer)
            )
            may_fail = not runs_whole or (statement.is_import and not module.is_given)
            binds = ["*"] if statement.names.stars else sorted(statement.names.bound)
            code = marshal.dumps(self._compiled(module, statement, flags))
            self._units[statement] = Unit(code, may_fail, binds)
        return self._units[statement]

    def _compiled(self, module: ParsedModule, statement: Statement, flags: int) -> CodeType:
        owner = GIVEN_FILE if module.is_given else ANSWER_FILE
        name = "<stub>" if statement.from_stub else f"{owner}/{module.source.file}".rstrip("/")
        try:
            tree = ast.Module([statement.node], [])
            code: CodeType = compile(tree, name, "exec", flags, True, optimize=0)
            return code
        except SyntaxError as error:
            if statement in self._needs.statements or module.is_given:
                raise syntax.explain(error, module.source) from None
            # Such as a notebook's top-level `await`. It fails like any other trial.
            return compile(f"raise SyntaxError({error.msg!r})", "<stub>", "exec")
