"""Choosing the top-level statements that the graded code needs, and leaving the trials out."""

import ast
import builtins
from collections import defaultdict
from collections.abc import Iterable

from grader.submission.names import DYNAMIC, Effects, Use, root_of, through_imports
from grader.submission.statements import Statement

_CONFIGURING = (
    "sys.set",
    "warnings.",
    "numpy.set",
    "numpy.random.seed",
    "random.seed",
    "scipy.special.seterr",
    "sklearn.set_config",
    "decimal.",
)
_CONSTANT_PARTS = (ast.Constant, ast.BinOp, ast.UnaryOp, ast.Tuple, ast.operator, ast.unaryop)


def needed(
    statements: list[Statement], entries: Iterable[str], forbidden: Iterable[str] = ()
) -> list[Statement]:
    """Whatever binds or changes something that the entries reach, or configures a library."""
    return _Module(statements, set(entries), tuple(f"{rule}." for rule in forbidden)).needed()


def without_final_pause(statements: list[Statement]) -> list[Statement]:
    """A program's last `input()` only keeps its window open, on Windows."""
    match statements and statements[-1].node:
        case ast.Expr(ast.Call(ast.Name("input"))):
            return statements[:-1]
        case ast.If(body=[*rest, ast.Expr(ast.Call(ast.Name("input")))]) as guard if rest:
            guard.body = rest
    return statements


def without_idle_imports(statements: list[Statement]) -> list[Statement]:
    """For a program that runs as a whole."""
    reads = set().union(*(statement.names.reads for statement in statements))
    return [
        statement
        for statement in statements
        if not statement.is_import or reads & (statement.names.bound | DYNAMIC) or _acts(statement)
    ]


def _acts(statement: Statement) -> bool:
    """An import whose effect is not a name that we can see."""
    return bool(statement.names.stars) or "__future__" in statement.names.modules


class _Module:
    def __init__(
        self, statements: list[Statement], entries: set[str], forbidden: tuple[str, ...]
    ) -> None:
        self._statements, self._entries = statements, entries
        self._imported = [pair for each in statements for pair in each.names.imported]
        self._binders = _by_name((each, each.names.bound) for each in statements)
        self._effects = {each: self._with_calls_followed(each.names.now) for each in statements}
        self._offending = self._leading_to(forbidden)
        self._decorated = {
            name
            for each in statements
            if getattr(each.node, "decorator_list", None)
            for name in each.names.bound
        }
        # A trial, or the main guard, counts only for a name that the code would otherwise lack.
        proper = [each for each in statements if not self._is_trial(each)]
        provided = {name for each in proper for name in each.names.bound} | vars(builtins).keys()
        # After `sum = 0`, no function could have gone on calling sum().
        called = {chain[0] for each in statements for chain in each.names.later.called}
        spoilt = called & vars(builtins).keys()
        changed = [
            (x, self._changed_by(x) - (provided if x.under_main else set())) for x in statements
        ]
        self._changers = _by_name((each, names - spoilt) for each, names in changed)
        self._binders = _by_name(
            (
                x,
                x.names.bound
                - (provided if self._is_trial(x) else spoilt if _is_counter(x) else set()),
            )
            for x in statements
        )

    def needed(self) -> list[Statement]:
        kept = {each for each in self._statements if self._configures(each)}
        reached: set[str] = set()
        wanted = set(self._entries).union(*(statement.names.reads for statement in kept))
        while wanted:
            name = wanted.pop()
            reached.add(name)
            if name in DYNAMIC:
                offending = {name for each in self._offending for name in each.names.bound}
                wanted |= self._binders.keys() - reached - offending
            for statement in (*self._binders.get(name, ()), *self._changers.get(name, ())):
                if statement not in kept:
                    kept.add(statement)
                    wanted |= statement.names.reads - reached
        unbound = reached - self._binders.keys() - vars(builtins).keys()
        return [each for each in self._statements if each in kept or _may_supply(each, unbound)]

    def _leading_to(self, forbidden: tuple[str, ...]) -> set[Statement]:
        """Those that use a forbidden name, or need one that does. None is kept on a mere guess."""
        if not forbidden:
            return set()
        libraries = {rule.partition(".")[0] for rule in forbidden}
        imported = [pair for pair in dict.fromkeys(self._imported) if pair[1][0] in libraries]
        pending = [
            each
            for each in self._statements
            for use in (*through_imports(each.names.uses, imported), *each.names.library_uses)
            if f"{'.'.join(use.chain)}.".startswith(forbidden)
        ]
        if not pending:
            return set()
        readers = _by_name((each, each.names.reads) for each in self._statements)
        found = set()
        while pending:
            found.add(statement := pending.pop())
            pending += [x for name in statement.names.bound for x in readers.pop(name, ())]
        return found

    def _is_trial(self, statement: Statement) -> bool:
        called = self._effects[statement].called
        tries = not statement.is_definition and any(chain[0] in self._entries for chain in called)
        return statement.under_main or tries

    def _configures(self, statement: Statement) -> bool:
        if statement.is_definition or self._is_trial(statement):
            return False
        calls = [Use(chain, 0) for chain in self._effects[statement].called]
        known = [".".join(use.chain) for use in through_imports(calls, self._imported)]
        others = [name for name in known if not name.startswith(_CONFIGURING)]
        # A loop that seeds and then makes data with a library is a trial.
        return len(others) < len(known) and all(
            name.startswith(("sys.", "time.")) for name in others
        )

    def _changed_by(self, statement: Statement) -> set[str]:
        match statement.node:
            case ast.Expr(ast.Call(ast.Name("print"))):
                return set()
        effects = self._effects[statement]
        # Passing something to the graded code, to try it, does not count as changing it.
        tries = any(chain[0] in self._entries for chain in effects.called)
        touched = effects.touched - (statement.names.now.touched if tries else set())
        guessed = {name for name in touched if self._is_mutable(name)}
        if statement.is_definition:  # `@norm.register` changes even a function
            guessed |= statement.names.now.touched & self._decorated
        changed = effects.stored | (set() if statement in self._offending else guessed)
        for name in list(changed):  # `row = TABLE[0]`, then `row.append(1)`
            for binder in self._binders.get(name, ()):
                if isinstance(binder.node, ast.Assign):
                    changed |= root_of(binder.node.value)
        return changed

    def _with_calls_followed(self, direct: Effects) -> Effects:
        """But not into the graded code: what that changes, it will change again when it is run."""
        effects = Effects()
        effects.absorb(direct, set())
        followed = set(self._entries)
        while names := {chain[0] for chain in effects.called} - followed:
            followed |= names
            for name in names:
                for binder in self._binders.get(name, ()):
                    effects.absorb(binder.names.later, set())
                    if not binder.is_definition:  # an instance: its class's methods may run
                        effects.called |= binder.names.now.called
        return effects

    def _is_mutable(self, name: str) -> bool:
        return any(
            not (each.is_import or isinstance(each.node, ast.FunctionDef) or _is_constant(each))
            for each in self._binders.get(name, ())
        )


def _by_name(pairs: Iterable[tuple[Statement, set[str]]]) -> dict[str, list[Statement]]:
    found = defaultdict(list)
    for statement, names in pairs:
        for name in names:
            found[name].append(statement)
    return found


def _is_counter(statement: Statement) -> bool:
    return isinstance(statement.node, ast.For | ast.While | ast.AugAssign) or _is_constant(
        statement
    )


def _is_constant(statement: Statement) -> bool:
    return isinstance(statement.node, ast.Assign) and all(
        isinstance(part, (*_CONSTANT_PARTS, ast.Load)) for part in ast.walk(statement.node.value)
    )


def _may_supply(statement: Statement, unbound: set[str]) -> bool:
    """Star imports from NumPy and `math` also replace built-in names, such as `sum`."""
    shadows = {"numpy", "math", "pylab"} & set(statement.names.stars)
    return _acts(statement) and bool(unbound or shadows or not statement.names.stars)
