"""What a failing answer's definitions do differently from the stub's. It runs nothing."""

import ast
import re
from collections.abc import Iterator

from grader.judge.run import Run
from grader.submission import syntax
from grader.text import Text, joined, say

Definition = ast.FunctionDef | ast.ClassDef


class Definitions:
    def __init__(self, run: Run) -> None:
        self._run, self._source = run, run.program.source
        self._theirs = _by_name(syntax.parse(self._source.text))
        self._stubs = _by_name(run.exercise.stub.tree)
        failed = zip(run.key.cases, run.cases, strict=True)
        self._failed = [case for case, judged in failed if judged.verdict != "passed"]
        self._errors = [each.error for each in run.outcomes if each]

    def changed_signature(self) -> Text | None:
        """Only of what the failed cases call, and only a change that those calls would meet."""
        for name, theirs, stubs in self._called():
            ours, own = _parameters(stubs), _parameters(theirs)
            is_reordered = own.keys() == ours.keys() and list(own) != list(ours)
            is_refused = any(_is_bad_call(each, theirs.name) for each in self._errors)
            if is_reordered or (is_refused and len(own) != len(ours)):
                return say(
                    "Your `{name}` takes ({yours}), but it is called as the stub defines it, "
                    "with ({stubs}).",
                    name=name,
                    yours=", ".join(own),
                    stubs=", ".join(ours),
                )
        return None

    def changed_default(self) -> Text | None:
        """Only one that a failed case relies on."""
        type_matters = any("cannot be interpreted as an integer" in each for each in self._errors)
        for _, theirs, stubs in self._called():
            pairs = zip(_parameters(stubs).items(), _parameters(theirs).values(), strict=False)
            for (name, wanted), default in pairs:
                is_relied_on = wanted and self._is_left_out(name)
                if wanted and is_relied_on and not _is_same_value(default, wanted, type_matters):
                    return _other_default(name, default, wanted)
        return None

    def second_definition(self) -> Text | None:
        for name, versions in self._theirs.items():
            written = [x for x in versions if not self._is_unfilled(name, x)]
            if len(written) < 2:
                continue
            first, second = written[-2:]
            is_used = re.search(rf"\b{second.name}\b", self._run.program.code)
            if is_used and not syntax.same_code(first, second) and not second.decorator_list:
                return say(
                    "`{name}` is defined twice. The one in {second} replaces the one in "
                    "{first}, so that is the one that is graded.",
                    name=name,
                    first=self._source.where(first.lineno),
                    second=self._source.where(second.lineno),
                )
        return None

    def unused_parameters(self) -> Text | None:
        """Only those that the cases vary, in the function that the cases call."""
        found = []
        for name, theirs, stubs in self._called():
            read = {x.id for x in ast.walk(theirs) if isinstance(x, ast.Name)}
            pairs = zip(_parameters(stubs), _parameters(theirs), strict=False)
            for parameter in (own for stub, own in pairs if self._varies(stub)):
                if parameter not in read and not read & {"locals", "vars"}:
                    found.append(
                        say("`{name}` never uses `{parameter}`.", name=name, parameter=parameter)
                    )
        return joined(found[:2]) or None

    def _called(self) -> Iterator[tuple[str, ast.FunctionDef, ast.FunctionDef]]:
        words = {word for case in self._failed for word in re.findall(r"\w+", case.script)}
        for name, (stubs, *_) in self._stubs.items():
            written = [x for x in self._theirs.get(name, ()) if not self._is_unfilled(name, x)]
            is_called = name.removesuffix(".__init__").rpartition(".")[2] in words
            match written[-1:], stubs:
                case [ast.FunctionDef() as theirs], ast.FunctionDef() if is_called:
                    if not (theirs.decorator_list or theirs.args.vararg):
                        yield name, theirs, stubs

    def _is_unfilled(self, name: str, node: Definition) -> bool:
        is_the_stubs = any(syntax.same_code(node, each) for each in self._stubs.get(name, ()))
        return is_the_stubs or syntax.is_empty(node)

    def _is_left_out(self, parameter: str) -> bool:
        return any(not re.search(rf"\b{parameter}\b", case.script) for case in self._failed)

    def _varies(self, parameter: str) -> bool:
        """It must differ between the cases, and the reference must need it."""
        values = [case.args.get(parameter) for case in self._run.key.cases]
        is_read = parameter in self._run.key.reference_reads
        return is_read and len({repr(x) for x in values if not hasattr(x, "shape")}) != 1


def _by_name(tree: ast.Module) -> dict[str, list[Definition]]:
    """A method's name has its class's before it."""
    found: dict[str, list[Definition]] = {}
    for node in (each for each in tree.body if isinstance(each, Definition)):
        found.setdefault(node.name, []).append(node)
    for name, (*_, last) in list(found.items()):
        for method in last.body if isinstance(last, ast.ClassDef) else ():
            if isinstance(method, ast.FunctionDef):
                found.setdefault(f"{name}.{method.name}", []).append(method)
    return found


def _parameters(function: ast.FunctionDef) -> dict[str, ast.expr | None]:
    names = [each.arg for each in (*function.args.posonlyargs, *function.args.args)]
    required = [None] * (len(names) - len(function.args.defaults))
    return dict(zip(names, [*required, *function.args.defaults], strict=True))


def _is_bad_call(error: str, name: str) -> bool:
    return bool(re.match(rf"TypeError: (\w+\.)?{name}\(\) (takes|missing|got)", error))


def _is_same_value(default: ast.expr | None, wanted: ast.expr, type_matters: bool) -> bool:
    """Also where that cannot be told without running it. 1e4 is 10000, unless the type matters."""
    try:
        theirs, stubs = default and ast.literal_eval(default), ast.literal_eval(wanted)
    except (ValueError, TypeError):
        return True
    return bool(default and theirs == stubs and (type(theirs) is type(stubs) or not type_matters))


def _other_default(parameter: str, default: ast.expr | None, wanted: ast.expr) -> Text:
    names = {"name": parameter, "stubs": ast.unparse(wanted)}
    if default is None:
        return say("`{name}` has no default here, but defaults to {stubs} in the stub.", **names)
    yours = ast.unparse(default)[:60]
    return say(
        "`{name}` defaults to {yours} here, and to {stubs} in the stub.", yours=yours, **names
    )
