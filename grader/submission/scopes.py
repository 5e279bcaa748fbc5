"""The names that a top-level statement binds and reads, by Python's scoping rules."""

import ast
from dataclasses import dataclass, field
from typing import NamedTuple

from grader.submission.syntax import MAX_DEPTH, too_deep

Chain = tuple[str, ...]  # `np.linalg.norm` is ("np", "linalg", "norm")
Import = ast.Import | ast.ImportFrom
_Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
_Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
_Scope = _Function | _Comprehension | ast.ClassDef
_MayBeAChain = ast.Attribute | ast.Call
_Capture = ast.ExceptHandler | ast.MatchAs | ast.MatchStar
_MAX_MEANINGS = 8  # of one name. No honest file has more, and each costs a pass over its uses


class Use(NamedTuple):
    chain: Chain
    line: int


@dataclass
class Names:
    """Those of one scope, including what its inner scopes take from it."""

    bound: set[str] = field(default_factory=set)
    defined: set[str] = field(default_factory=set)  # bound by `def`, `class` or `import`
    uses: list[Use] = field(default_factory=list)
    # What a name stands for: a module's full name after an import, or another name after `a = b.c`.
    imports: list[tuple[str, Chain]] = field(default_factory=list)
    aliases: list[tuple[str, Chain]] = field(default_factory=list)
    stars: list[str] = field(default_factory=list)  # the modules of `from module import *`
    inner_uses: list[Use] = field(default_factory=list)  # full names, through functions' imports
    modules: set[str] = field(default_factory=set)  # that it imports, at any depth
    # Imports at the top of a function that never uses them, each with that function's body.
    idle_imports: list[tuple[list[ast.stmt], Import]] = field(default_factory=list)
    declared_global: set[str] = field(default_factory=set)
    set_by_functions: set[str] = field(default_factory=set)  # through `global`

    @property
    def reads(self) -> set[str]:
        return {use.chain[0] for use in self.uses}


def names_in(statement: ast.stmt) -> Names:
    names = Names()
    _visit(statement, names, 0)
    return names


def meanings(pairs: list[tuple[str, Chain]]) -> dict[str, list[Chain]]:
    found: dict[str, list[Chain]] = {}
    for name, chain in dict.fromkeys(pairs):
        if len(found.setdefault(name, [])) < _MAX_MEANINGS:
            found[name].append(chain)
    return found


def _chain_of(node: ast.AST) -> Chain | None:
    attributes: list[str] = []
    while True:
        match node:
            case ast.Name(name):
                return (name, *reversed(attributes))
            case ast.Attribute(owner, attribute):
                node = owner
            case ast.Call(ast.Name("getattr"), [owner, ast.Constant(str(attribute))]):
                node = owner
            case _:
                return None
        attributes.append(attribute)
        if len(attributes) > MAX_DEPTH:
            raise too_deep()


def _bound_by(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]


def _visit(node: ast.AST, names: Names, depth: int) -> None:
    if depth > MAX_DEPTH:
        raise too_deep()
    if isinstance(node, ast.Name):
        if isinstance(node.ctx, ast.Load):
            names.uses.append(Use((node.id,), node.lineno))
        else:
            names.bound.add(node.id)
    elif isinstance(node, _MayBeAChain) and (chain := _chain_of(node)):
        names.uses.append(Use(chain, node.lineno))
    elif isinstance(node, _Scope):
        _visit_inner_scope(node, names, depth + 1)
    elif not isinstance(node, ast.Constant):
        if isinstance(node, ast.stmt):
            _note_statement(node, names)
        elif isinstance(node, _Capture) and node.name:
            names.bound.add(node.name)
        for child in ast.iter_child_nodes(node):
            if child._fields:
                _visit(child, names, depth + 1)


def _note_statement(node: ast.stmt, names: Names) -> None:
    match node:
        case ast.Assign([ast.Name(name)], value) if chain := _chain_of(value):
            names.aliases.append((name, chain))
        case ast.Global(declared) | ast.Nonlocal(declared):
            names.declared_global.update(declared)
        case ast.ImportFrom(module, [ast.alias("*")]):
            names.stars.append(module or "")
            names.modules.add(module or "")
        case ast.ImportFrom(module, aliases):
            for alias in aliases:
                _note_import(alias, f"{module}.{alias.name}", names)
                names.modules |= {module or "", f"{module}.{alias.name}"}  # either may be one
        case ast.Import(aliases):
            for alias in aliases:
                _note_import(alias, alias.name if alias.asname else _bound_by(alias), names)
                names.modules.add(alias.name)


def _note_import(alias: ast.alias, target: str, names: Names) -> None:
    names.bound.add(name := _bound_by(alias))
    names.defined.add(name)
    names.imports.append((name, tuple(target.split("."))))


def _visit_inner_scope(
    node: _Function | _Comprehension | ast.ClassDef, names: Names, depth: int
) -> None:
    inner = Names()
    inside: list[ast.AST]
    if isinstance(node, _Comprehension):
        first = node.generators[0]
        _visit(first.iter, names, depth)
        inside = [x for x in ast.iter_child_nodes(node) if x is not first]
        inside += [first.target, *first.ifs]
    else:
        inside = [node.body] if isinstance(node, ast.Lambda) else list(node.body)
        in_body = set(inside)
        for child in ast.iter_child_nodes(node):  # decorators, bases and default values
            if child not in in_body:
                _visit(child, names, depth)
    if isinstance(node, _Function):
        inner.bound.update(a.arg for a in ast.iter_child_nodes(node.args) if isinstance(a, ast.arg))
    if not isinstance(node, _Comprehension | ast.Lambda):
        names.bound.add(node.name)
        names.defined.add(node.name)
    for child in inside:
        _visit(child, inner, depth)

    # A method does not see its class's names, so none of those hides an outer one.
    local = set() if isinstance(node, ast.ClassDef) else inner.bound - inner.declared_global
    uses, imports = _through_aliases(inner), meanings(inner.imports)
    names.uses += [use for use in uses if use.chain[0] not in local]
    names.inner_uses += inner.inner_uses
    names.inner_uses += [Use(x + c[1:], line) for c, line in uses for x in imports.get(c[0], ())]
    names.modules |= inner.modules
    names.set_by_functions |= inner.set_by_functions | inner.declared_global
    names.idle_imports += inner.idle_imports
    if isinstance(node, ast.FunctionDef) and inner.imports:
        idle = local - inner.reads
        names.idle_imports += [
            (node.body, each)
            for each in node.body
            if isinstance(each, Import) and idle.issuperset(map(_bound_by, each.names))
        ]


def _through_aliases(names: Names) -> list[Use]:
    """The uses, and what each amounts to if it begins with an alias, a few aliases deep."""
    found, fresh = list(names.uses), names.uses
    targets = dict(names.aliases)
    for _ in range(4 if targets else 0):
        fresh = [Use(targets[c[0]] + c[1:], line) for c, line in fresh if c[0] in targets]
        found += fresh
    return found
