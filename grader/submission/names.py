"""What a top-level statement binds, reads and may change, with Python's scoping rules."""

import ast
from dataclasses import dataclass, field
from typing import NamedTuple

from grader.submission.syntax import MAX_DEPTH, too_deep

DYNAMIC = frozenset({"eval", "exec", "globals", "vars", "locals"})  # they reach names unseen

Chain = tuple[str, ...]  # `np.linalg.norm` is ("np", "linalg", "norm")
Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


class Use(NamedTuple):
    chain: Chain
    line: int


@dataclass
class Effects:
    stored: set[str] = field(default_factory=set)  # `x[i] = …`, `x.a = …`, `global x; x = …`
    touched: set[str] = field(default_factory=set)  # `x.method()`, `function(x)`
    called: set[Chain] = field(default_factory=set)

    def absorb(self, other: "Effects", local: set[str]) -> None:
        self.stored |= other.stored - local
        self.touched |= other.touched - local
        self.called.update(chain for chain in other.called if chain[0] not in local)


@dataclass
class Scope:
    """The facts about one scope, including those of inner scopes that reach out to it."""

    bound: set[str] = field(default_factory=set)
    outer: set[str] = field(default_factory=set)  # declared global
    uses: list[Use] = field(default_factory=list)
    now: Effects = field(default_factory=Effects)  # of running it
    later: Effects = field(default_factory=Effects)  # of calling what it defines
    imported: list[tuple[str, Chain]] = field(default_factory=list)
    aliases: list[tuple[str, Chain]] = field(default_factory=list)  # `la = np.linalg`
    import_nodes: list[ast.Import | ast.ImportFrom] = field(default_factory=list)
    library_uses: list[Use] = field(default_factory=list)  # traced to an inner scope's import
    modules: set[str] = field(default_factory=set)  # that it imports, here or further in
    stars: list[str] = field(default_factory=list)
    idle_imports: list[int] = field(default_factory=list)  # lines, in inner scopes

    @property
    def reads(self) -> set[str]:
        return {use.chain[0] for use in self.uses}


def scan(statement: ast.stmt) -> Scope:
    """Also strips the imports that a function makes and never uses."""
    scope = Scope()
    _visit(statement, scope, 0)
    for node in scope.import_nodes:
        scope.modules.update(imported_modules(node))
    return scope


def bound_name(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]


def imported_modules(node: ast.Import | ast.ImportFrom) -> list[str]:
    """The modules that an import may load: in `from a import b`, `a.b` may be one."""
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    return [node.module or "", *(f"{node.module}.{a.name}" for a in node.names if a.name != "*")]


def through_aliases(uses: list[Use], aliases: list[tuple[str, Chain]]) -> list[Use]:
    """The uses, and what each amounts to if a name in it stands for a longer one."""
    found, fresh = list(uses), uses
    targets = dict(aliases)
    for _ in range(4 if targets else 0):
        fresh = [Use(targets[c[0]] + c[1:], line) for c, line in fresh if c[0] in targets]
        found += fresh
    return found


def through_imports(uses: list[Use], imported: list[tuple[str, Chain]]) -> list[Use]:
    targets: dict[str, list[Chain]] = {}
    for name, chain in dict.fromkeys(imported):
        targets.setdefault(name, []).append(chain)
    return [Use(t + c[1:], line) for c, line in uses for t in targets.get(c[0], [])[:8]]


def chain_of(node: ast.AST) -> Chain | None:
    names: list[str] = []
    while True:
        match node:
            case ast.Name():
                return (node.id, *reversed(names))
            case ast.Attribute():
                names.append(node.attr)
                node = node.value
            case ast.Call(ast.Name("getattr"), [ast.Name() | ast.Attribute() as owner, name]) if (
                isinstance(name, ast.Constant) and isinstance(name.value, str)
            ):
                names.append(name.value)
                node = owner
            case _:
                return None


def root_of(node: ast.AST) -> set[str]:
    """The `x` of `x.a[i]`, if there is one."""
    while isinstance(node, ast.Attribute | ast.Subscript | ast.Starred):
        node = node.value
    return {node.id} if isinstance(node, ast.Name) else set()


def _visit(node: ast.AST, scope: Scope, depth: int) -> None:
    if depth > MAX_DEPTH:
        raise too_deep()
    if isinstance(node, ast.Name):
        if isinstance(node.ctx, ast.Load):
            scope.uses.append(Use((node.id,), node.lineno))
        else:
            scope.bound.add(node.id)
    elif isinstance(node, ast.Constant):
        pass
    elif isinstance(node, Function | Comprehension | ast.ClassDef):
        _visit_inner_scope(node, scope, depth + 1)
    elif _note(node, scope):
        for child in ast.iter_child_nodes(node):
            if child._fields:
                _visit(child, scope, depth + 1)


def _note(node: ast.AST, scope: Scope) -> bool:
    """Record what this node does by itself; False if its children are accounted for too."""
    if isinstance(node, ast.Attribute | ast.Subscript) and not isinstance(node.ctx, ast.Load):
        scope.now.stored |= root_of(node)
    elif isinstance(node, ast.Attribute | ast.Call) and (chain := chain_of(node)):
        scope.uses.append(Use(chain, node.lineno))
        return False
    elif isinstance(node, ast.Call):
        _note_call(node.func, scope)
        for argument in (*node.args, *(keyword.value for keyword in node.keywords)):
            is_setattr = chain_of(node.func) == ("setattr",)
            (scope.now.stored if is_setattr else scope.now.touched).update(root_of(argument))
    elif isinstance(node, ast.stmt):
        _note_statement(node, scope)
    elif isinstance(node, ast.ExceptHandler | ast.MatchAs | ast.MatchStar) and node.name:
        scope.bound.add(node.name)
    return True


def _note_call(function: ast.expr, scope: Scope) -> None:
    chain = chain_of(function)
    scope.now.called.update([chain] if chain else [(name,) for name in root_of(function)])
    if not isinstance(function, ast.Name):
        scope.now.touched |= root_of(function)


def _note_statement(node: ast.stmt, scope: Scope) -> None:
    match node:
        case ast.Assign([ast.Name(name)], value) if chain := chain_of(value):
            scope.aliases.append((name, chain))
        case ast.AugAssign(ast.Name(name)):
            scope.uses.append(Use((name,), node.lineno))
            scope.now.touched.add(name)
        case ast.For():
            scope.now.touched |= root_of(node.iter)  # through the loop's variable
        case ast.Global(names) | ast.Nonlocal(names):
            scope.outer.update(names)
        case ast.Import() | ast.ImportFrom():
            scope.import_nodes.append(node)
            for alias in node.names:
                _note_import(node, alias, scope)


def _note_import(node: ast.Import | ast.ImportFrom, alias: ast.alias, scope: Scope) -> None:
    if isinstance(node, ast.Import):
        target = alias.name if alias.asname else bound_name(alias)
    elif alias.name == "*":
        scope.stars.append(node.module or "")
        return
    else:
        target = f"{node.module}.{alias.name}"
    scope.bound.add(bound_name(alias))
    scope.imported.append((bound_name(alias), tuple(target.split("."))))


def _visit_inner_scope(
    node: Function | Comprehension | ast.ClassDef, scope: Scope, depth: int
) -> None:
    inner = Scope()
    inside: list[ast.AST]
    if isinstance(node, Comprehension):
        _visit(node.generators[0].iter, scope, depth)
        inside = list(ast.iter_child_nodes(node))
        inside.remove(first := node.generators[0])
        inside += [first.target, *first.ifs]
    else:
        inside = [node.body] if isinstance(node, ast.Lambda) else list(node.body)
        in_body = set(inside)
        for child in ast.iter_child_nodes(node):
            if child not in in_body:
                _visit(child, scope, depth)
    if isinstance(node, Function):
        inner.bound.update(a.arg for a in ast.iter_child_nodes(node.args) if isinstance(a, ast.arg))
    if not isinstance(node, Comprehension | ast.Lambda):
        scope.bound.add(node.name)
        for hook in (*node.decorator_list, *getattr(node, "bases", ())):
            _note_call(hook, scope)
    for child in inside:
        _visit(child, inner, depth)
    _close(node, inner, scope)


def _close(node: Function | Comprehension | ast.ClassDef, inner: Scope, scope: Scope) -> None:
    # A method does not see its class's names, so for a class they all count as reaching out.
    local = set() if isinstance(node, ast.ClassDef) else inner.bound - inner.outer
    inner.now.stored |= inner.bound & inner.outer
    uses = through_aliases(inner.uses, inner.aliases)
    scope.uses += [use for use in uses if use.chain[0] not in local]
    scope.library_uses += inner.library_uses + through_imports(uses, inner.imported)
    (scope.later if isinstance(node, Function) else scope.now).absorb(inner.now, local)
    scope.later.absorb(inner.later, local)
    if isinstance(node, ast.FunctionDef) and inner.import_nodes and not inner.reads & DYNAMIC:
        _strip_imports(node.body, local - inner.reads, inner)
    scope.idle_imports += inner.idle_imports
    scope.modules |= inner.modules
    for import_node in inner.import_nodes:
        scope.modules.update(imported_modules(import_node))


def _strip_imports(body: list[ast.stmt], idle: set[str], scope: Scope) -> None:
    """Only a function's own statements: under a `try`, an import may be a question."""
    for number, node in enumerate(body):
        if isinstance(node, ast.Import | ast.ImportFrom):
            used = [alias for alias in node.names if bound_name(alias) not in idle]
            if len(used) < len(node.names):
                scope.idle_imports.append(node.lineno)
                node.names = used
            if not used:
                scope.import_nodes.remove(node)
                body[number] = ast.copy_location(ast.Pass(), node)
