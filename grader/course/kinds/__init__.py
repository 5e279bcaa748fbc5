"""The kinds of level. A new kind is one file with a subclass of `Kind`, and its line below."""

from grader.course.kinds.base import Kind
from grader.course.kinds.choice import Choice
from grader.course.kinds.function import Function
from grader.course.kinds.manual import Manual
from grader.course.kinds.program import WholeProgram
from grader.course.kinds.tests import Tests
from grader.course.spec import Spec

KINDS: dict[str, type[Kind]] = {
    "function": Function,
    "program": WholeProgram,
    "choice": Choice,
    "pytest": Tests,
    "manual": Manual,
}


def spec_problem(spec: Spec) -> str | None:
    """Why a spec's keys do not suit its kind, if they do not."""
    if spec.kind not in KINDS:
        return f"`kind` must be one of: {', '.join(KINDS)}"
    own = (*KINDS[spec.kind].required_keys, *KINDS[spec.kind].optional_keys)
    for name, kind in KINDS.items():
        for key in (*kind.required_keys, *kind.optional_keys):
            if key not in own and getattr(spec, key):
                return f"`{key}` belongs to `kind: {name}`, and this level is a {spec.kind}"
    missing = [key for key in KINDS[spec.kind].required_keys if not getattr(spec, key)]
    return f"a {spec.kind} level needs `{missing[0]}`" if missing else None
