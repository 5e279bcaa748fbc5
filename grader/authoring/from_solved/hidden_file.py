"""Writing `hidden.py`."""

import re
from collections.abc import Iterator
from typing import Any

from grader.authoring.from_solved.design import Design
from grader.authoring.from_solved.plan import Plan
from grader.authoring.from_solved.recipe import HELPERS
from grader.authoring.from_solved.source_layout import laid_out, names_in

_OPENING = '"""Each case draws its inputs from `rng`. Expected values come from the reference."""'
_DATA_FILE = 'def data_file(name):\n    return (Path(__file__).parent / "data" / name).read_bytes()'
_SAME = "def same(got, expected):\n    assert_same(got, expected, relative=1e-4, absolute=1e-5)"
_FROM_GRADER = [
    "Inputs",
    "accuracy",
    "any_order",
    "assert_same",
    "case",
    "r2",
    "same_partition",
    "up_to_scale",
    "up_to_sign",
]
_IMPORTS = {
    "Path": "from pathlib import Path\n",
    "np": "import numpy as np",
    "pd": "import pandas as pd",
}


def hidden_file(plan: Plan, chinese: bool) -> str:
    parts, generators = list[str](), dict[str, str]()
    for design in plan.designs:
        call = design.call if plan.designs[1:] else ""
        inner_call = "" if design.is_plain else call
        name = f"inputs_of_{design.name}" if call else "inputs"
        # Functions that take the same inputs share a generator.
        if generators.setdefault(source := design.source("inputs", inner_call), name) == name:
            parts.append(design.source(name, inner_call))
        if call and design.is_plain and "\n" in call:
            parts.append(f'CALL_{design.name.upper()} = """\n{call}\n"""')
        parts += _cases(plan, design, generators[source], call if design.is_plain else "", chinese)
    for name, source in {"same": _SAME, **HELPERS, "data_file": _DATA_FILE}.items():
        parts = [source, *parts] if name in names_in("\n".join(parts)) else parts
    used = names_in("\n".join(parts))
    libraries = "\n".join(line for name, line in _IMPORTS.items() if name in used).strip()
    ours = f"from grader import {', '.join(name for name in _FROM_GRADER if name in used)}"
    return "\n\n\n".join(["\n\n".join(filter(None, (_OPENING, libraries, ours))), *parts]) + "\n"


def _cases(plan: Plan, design: Design, generator: str, call: str, chinese: bool) -> Iterator[str]:
    for setting in design.settings:
        options = [f"repeat={setting.repeat}", *[f'zh="{setting.zh}"'] * chinese]
        if not plan.has_levels_check(design):
            options.append(f"check={_as_python(design.check)}")
        changes = "".join(f", {name}={value!r}" for name, value in setting.changes.items())
        drawn = f"{generator}(rng{changes})"
        if call:
            script = f"CALL_{design.name.upper()}" if "\n" in call else repr(call)
            drawn = f"Inputs({drawn}, call={script})"
        name = re.sub(r"\W", "_", setting.name)
        yield f"@case({', '.join(options)})\ndef {name}(rng):\n{laid_out(f'return {drawn}')}"


def _as_python(check: Any) -> str:
    if not check:
        return "same"
    options = dict(check) if isinstance(check, dict) else {"name": check}
    name = options.pop("name").replace("-", "_")
    return f"{name}({', '.join(f'{k}={v!r}' for k, v in options.items())})" if options else name
