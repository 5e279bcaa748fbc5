"""A stub from a solved file with no markers: the outline of just what its tests use."""

import ast
import builtins
import copy
import textwrap
from collections.abc import Iterator

from grader.submission.markers import BEGIN, END
from grader.submission.scopes import names_in
from grader.submission.syntax import is_filler

Function = ast.FunctionDef | ast.AsyncFunctionDef
_BLOCK = f"{BEGIN}\n\n{END}"


def names_used_by(tests: ast.Module, module: str, solved: ast.Module) -> list[str]:
    """Those of the solved file's names that the tests import or look up, in the file's order."""
    nodes = list(ast.walk(tests))
    imported = [x for node in nodes if isinstance(node, ast.Import) for x in node.names]
    aliases = {each.asname or each.name for each in imported if each.name == module}
    used = set()
    for node in nodes:
        match node:
            case ast.ImportFrom(origin, names) if origin == module:
                used |= {each.name for each in names}
            case ast.Attribute(ast.Name(owner), name) if owner in aliases:
                used.add(name)
    if "*" in used or (aliases and not used):
        used |= {node.id for node in nodes if isinstance(node, ast.Name)}
        used |= {x.value for x in nodes if isinstance(x, ast.Constant) and isinstance(x.value, str)}
    return [name for name in _definitions(solved) if name in used]


def stub_text(solved: ast.Module, names: list[str]) -> str:
    definitions = _definitions(solved)
    own = {name for name, node in definitions.items() if not _is_import(node)}
    wanted, imports, parts = list(names), set[ast.stmt](), {}
    for name in wanted:  # which grows by the base classes and default values that it needs
        parts[name] = text = _outline(definitions[name], name, own)
        for other in sorted(
            names_in(ast.parse(_runnable(text)).body[0]).reads & definitions.keys()
        ):
            if other not in own:
                imports.add(definitions[other])
            elif other not in wanted:
                wanted.append(other)
    constants = [parts.pop(x) for x in definitions if parts.get(x) == f"{x} = None"]
    sections = [
        _docstring(solved),
        "\n".join(ast.unparse(x) for x in solved.body if x in imports or _is_future(x)),
        "\n".join([BEGIN, *constants, END]) if constants else "",
        *(parts[name] for name in definitions if name in parts),
    ]
    return "\n\n\n".join(filter(None, sections)) + "\n"


def _definitions(solved: ast.Module) -> dict[str, ast.stmt]:
    """Each name, with the last statement that binds it."""
    return {name: node for node in solved.body for name in sorted(names_in(node).bound)}


def _outline(node: ast.stmt, name: str, own: set[str]) -> str:
    if isinstance(node, Function):
        return "\n".join([_header(node, own), _indented(_docstring(node), _BLOCK)])
    if not isinstance(node, ast.ClassDef):
        return f"{name} = None"
    if _is_exception(node) and not any(isinstance(each, Function) for each in node.body):
        return ast.unparse(node)
    methods = [
        _outline(x, x.name, own) for x in node.body if isinstance(x, Function) and _is_public(x)
    ]
    others = [x for x in node.body if not isinstance(x, Function) and not is_filler(x)]
    fields = "\n".join(line for each in others for line in _fields(each))
    block = f"{BEGIN}\n{fields}\n{END}" if others or not methods else ""
    members = "\n\n".join(filter(None, [_docstring(node), block, *methods]))
    return "\n".join([_header(node, own), _indented(members)])


def _fields(node: ast.stmt) -> Iterator[str]:
    """A class's public fields and members, without their values, which may be the answer."""
    for name in sorted(x for x in names_in(node).bound if not x.startswith("_")):
        if isinstance(node, ast.AnnAssign):
            yield f"{name}: {ast.unparse(node.annotation)}{' = None' * bool(node.value)}"
        elif isinstance(node, ast.Assign):
            yield f"{name} = None"


def _header(node: Function | ast.ClassDef, own: set[str]) -> str:
    """A decorator of the file's own is part of the solution, so it is left out."""
    bare = copy.copy(node)
    bare.body = [ast.Pass()]
    bare.decorator_list = [x for x in node.decorator_list if own.isdisjoint(_names(x))]
    return ast.unparse(bare).rpartition("\n")[0]


def _docstring(node: Function | ast.ClassDef | ast.Module) -> str:
    if not (text := ast.get_docstring(node)):
        return ""
    text = text.replace("\\", "\\\\").replace('"""', r"\"\"\"")
    return f'"""{text}\n"""' if "\n" in text or text.endswith('"') else f'"""{text}"""'


def _indented(*texts: str) -> str:
    return textwrap.indent("\n".join(filter(None, texts)), "    ")


def _runnable(outline: str) -> str:
    return outline.replace(BEGIN, "pass")


def _names(node: ast.AST) -> Iterator[str]:
    return (each.id for each in ast.walk(node) if isinstance(each, ast.Name))


def _is_public(method: Function) -> bool:
    return not method.name.startswith("_") or method.name.endswith("__")


def _is_exception(node: ast.ClassDef) -> bool:
    bases = [getattr(builtins, name, None) for base in node.bases for name in _names(base)]
    return any(isinstance(each, type) and issubclass(each, BaseException) for each in bases)


def _is_import(node: ast.stmt) -> bool:
    return isinstance(node, ast.Import | ast.ImportFrom)


def _is_future(node: ast.stmt) -> bool:
    return isinstance(node, ast.ImportFrom) and node.module == "__future__"
