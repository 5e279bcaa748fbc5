"""What the cases call: a function, or a class with its methods in the order that they need."""

import ast
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from itertools import product

from grader.authoring.from_solved.docstrings import read_docstring
from grader.authoring.solved_file import Derived
from grader.submission.indentation import parse_leniently
from grader.submission.source import Source
from grader.submission.statements import Statement, statements_of

_LEARNS = re.compile(r"fit(?!_transform|_predict)|train|forward")
_APPLIES = re.compile(r"predict|(inverse_)?transform|classify|decision_function|score")
_GRADIENT = re.compile(r"d_?[A-Zwb]\w{0,5}|\w*grad\w*")


@dataclass(frozen=True)
class Parameter:
    variable: str  # in the call, where two methods' parameters may not share a name
    name: str
    function: str  # such as "Model.fit"
    default: ast.expr | None = None
    description: str = ""  # from its annotation and the docstring
    is_keyword_only: bool = False
    is_held_out: bool = False  # it is for a model that has already been fitted


@dataclass(frozen=True)
class Step:
    callee: str
    node: ast.FunctionDef | None
    parameters: list[Parameter]

    def written(self, passed: Collection[str]) -> str:
        """By position until a parameter is left out, and by keyword from there."""
        arguments, by_keyword = [], False
        for each in self.parameters:
            by_keyword |= each.is_keyword_only or each.variable not in passed
            if each.variable in passed:
                arguments.append(f"{each.name}=" * by_keyword + each.variable)
        return f"{self.callee}({', '.join(arguments)})"

    @property
    def returns(self) -> bool:
        nodes = ast.walk(self.node) if self.node else ()
        values = [x.value for x in nodes if isinstance(x, ast.Return) and x.value]
        return any(ast.unparse(value) not in ("self", "None") for value in values)


@dataclass(frozen=True)
class Target:
    name: str
    steps: list[Step]  # a class's constructor comes first
    text: str  # of its definition, and of the definitions that it uses
    lines: frozenset[int]
    is_class: bool = False
    attributes: list[str] = field(default_factory=list)  # that are judged too
    fed: str = ""  # the parameter of the second step that is given the first step's result

    @property
    def parameters(self) -> list[Parameter]:
        return [
            each for step in self.steps for each in step.parameters if each.variable != self.fed
        ]

    @property
    def docstrings(self) -> str:
        return "\n".join(ast.get_docstring(x.node) or "" for x in self.steps if x.node)

    def calls(self, passed: Collection[str]) -> list[str]:
        """The scripts that may fit it, the likeliest first."""
        if self.is_class:
            return list(dict.fromkeys(self._class_call(passed, x) for x in (False, True)))
        if self.fed:
            maker, user = (step.written({*passed, self.fed}) for step in self.steps)
            return [f"{self.fed} = {maker}\n{user}"]
        (step,) = self.steps
        call = step.written(passed)
        if step.returns or "yield" in self.text or not passed:
            return [call]
        printed = (
            "import contextlib, io\nwith contextlib.redirect_stdout(io.StringIO()) as printed:\n"
            f"    {call}\nprinted.getvalue().split()"
        )
        return [printed if "print(" in self.text else f"{call}\n{next(iter(passed))}"]

    def _class_call(self, passed: Collection[str], row_by_row: bool) -> str:
        constructor, *methods = self.steps
        lines, results = [f"model = {constructor.written(passed)}"], list[str]()
        for step in methods:
            name, call = step.callee.removeprefix("model."), step.written(passed)
            given = [each for each in step.parameters if each.variable in passed]
            if name == "backward" and given and results:
                gradient = given[0].variable
                lines.append(f"{gradient} = np.resize({gradient}, np.shape({results[0]}))")
            if row_by_row and len(given) == 1 and given[0].is_held_out:
                call = f"[{step.callee}(row) for row in {given[0].variable}]"
            # What `fit` returns differs from one right answer to the next.
            is_judged = step.returns and not (name.startswith(("fit", "train")) and methods[1:])
            results += [f"{name}_result"] * is_judged
            lines.append(f"{name}_result = " * is_judged + call)
        results += [f"model.{name}" for name in self.attributes]
        if len(results) == 1 and lines[-1].startswith(f"{results[0]} = "):
            results = [lines.pop().partition(" = ")[2]]
        return "\n".join([*lines, ", ".join(results) or "vars(model)"])


def targets_of(derived: Derived) -> list[Target]:
    """The entries first, then the helpers that have blocks of their own."""
    statements = statements_of(parse_leniently(Source(derived.reference))[1], open_main=False)
    lines = derived.reference.split("\n")
    defined = {name: x for x in statements if x.is_definition for name in x.names.bound}
    found = []
    for name in (*derived.entries, *derived.helpers):
        numbers = sorted(n for each in _reached(defined[name], statements) for n in each.lines)
        text = "\n".join(lines[number - 1] for number in dict.fromkeys(numbers))
        node = defined[name].node
        if isinstance(node, ast.ClassDef):
            methods = _methods(node, defined)
            steps = list(_class_steps(name, methods))
            attributes = _attributes(methods, steps)
            found.append(Target(name, steps, text, frozenset(numbers), True, attributes))
        elif isinstance(node, ast.FunctionDef):
            step = Step(name, node, _parameters(node, name, set()))
            found.append(Target(name, [step], text, frozenset(numbers)))
    return found


def with_maker(target: Target, derived: Derived) -> Iterator[Target]:
    """The function after another that makes its argument, as `build_tree` makes a `tree`."""
    tree = parse_leniently(Source(derived.reference))[1]
    makers = [x for x in tree.body if isinstance(x, ast.FunctionDef) and x.name != target.name]
    for fed, maker in product([] if target.is_class else target.parameters, makers):
        noun = re.split(r"_|(?<=[a-z])(?=[A-Z])", fed.name)[-1].lower()
        is_returned = re.search(rf"(?m)return {fed.name}$", ast.unparse(maker))
        is_made = is_returned or (len(noun) > 3 and noun in maker.name.lower())
        taken = {each.variable for each in target.parameters}
        if is_made and maker.name in (*derived.entries, *derived.helpers):
            first = Step(maker.name, maker, _parameters(maker, maker.name, taken))
            (second,) = target.steps
            held_out = [replace(each, is_held_out=True) for each in second.parameters]
            steps = [first, replace(second, parameters=held_out)]
            text = f"{target.text}\n{ast.unparse(maker)}"
            yield replace(target, steps=steps, text=text, fed=fed.variable)


def _reached(start: Statement, statements: list[Statement]) -> list[Statement]:
    found = [start]
    for each in found:  # The list grows as we go.
        found += [x for x in statements if x.names.bound & each.names.reads and x not in found]
    return found


def _methods(node: ast.ClassDef, defined: dict[str, Statement]) -> dict[str, ast.FunctionDef]:
    """Its own, and those that it inherits from a class in the same file."""
    bases = [defined[name].node for name in map(ast.unparse, node.bases) if name in defined]
    members = [x for each in (*bases, node) for x in getattr(each, "body", ())]
    return {each.name: each for each in members if isinstance(each, ast.FunctionDef)}


def _class_steps(name: str, methods: dict[str, ast.FunctionDef]) -> Iterator[Step]:
    public = [x for x, node in methods.items() if x[0] != "_" and not node.decorator_list]
    used = {
        attribute
        for caller, node in methods.items()
        for attribute in re.findall(r"self\.(\w+)\(", ast.unparse(node))
        if attribute != caller
    }
    learns = sorted(filter(_LEARNS.match, public), key=lambda x: x in used)[:1]
    order: list[str]
    if learns == ["forward"]:
        order = [x for x in ("forward", "backward") if x in public]
    elif learns and (applies := [x for x in public if _APPLIES.match(x)]):
        order = learns + (["predict"] if "predict" in applies else applies)
    else:
        order = learns + [x for x in public if x not in used and x not in learns]
    taken: set[str] = {"model"}
    start = methods.get("__init__")
    yield Step(name, start, _parameters(start, f"{name}.__init__", taken) if start else [])
    for method in order:
        is_held_out = bool(learns and _APPLIES.match(method))
        parameters = _parameters(methods[method], f"{name}.{method}", taken, is_held_out)
        yield Step(f"model.{method}", methods[method], parameters)


def _attributes(methods: dict[str, ast.FunctionDef], steps: list[Step]) -> list[str]:
    """A layer's gradients. For a class that returns nothing, the attributes that it sets."""

    def set_by(node: ast.FunctionDef | None) -> list[str]:
        nodes = [x for x in ast.walk(node) if isinstance(x, ast.Attribute)] if node else []
        own = [x for x in nodes if isinstance(x.ctx, ast.Store) and ast.unparse(x.value) == "self"]
        return list(dict.fromkeys(each.attr for each in own if each.attr[0] != "_"))

    if "backward" in methods:
        return list(filter(_GRADIENT.fullmatch, set_by(methods["backward"])))
    if any(step.returns for step in steps[1:]):
        return []
    changed = list(dict.fromkeys(name for step in steps[1:] for name in set_by(step.node)))
    return [name for name in changed if name in set_by(steps[0].node)] or changed


def _parameters(
    node: ast.FunctionDef, function: str, taken: set[str], is_held_out: bool = False
) -> list[Parameter]:
    positional = [*node.args.posonlyargs, *node.args.args]
    defaults = [*[None] * (len(positional) - len(node.args.defaults)), *node.args.defaults]
    pairs = [*zip(positional, defaults, strict=True)][1 if "." in function else 0 :]
    pairs += zip(node.args.kwonlyargs, node.args.kw_defaults, strict=True)
    described = read_docstring(ast.get_docstring(node) or "", [x.arg for x, _ in pairs]).parameters
    found = []
    for argument, default in pairs:
        variable = name = argument.arg
        if variable in taken:
            is_first = is_held_out and f"test_{name}" not in taken
            variable = f"test_{name}" if is_first else f"{node.name}_{name}"
        taken.add(variable)
        annotation = f"({ast.unparse(argument.annotation)}) " if argument.annotation else ""
        description = annotation + described.get(name, "")
        by_keyword = argument in node.args.kwonlyargs
        found.append(
            Parameter(variable, name, function, default, description, by_keyword, is_held_out)
        )
    return found
