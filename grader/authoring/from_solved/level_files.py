"""The files of a new level, from its plan."""

import math
from contextlib import suppress

import yaml
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from msgspec import UNSET

from grader.authoring.from_solved import task_page
from grader.authoring.from_solved.design import Design
from grader.authoring.from_solved.hidden_file import hidden_file
from grader.authoring.from_solved.plan import Plan
from grader.authoring.from_solved.probes import Draw
from grader.authoring.from_solved.results import TOLERANCE, is_same
from grader.authoring.from_solved.samples import as_shown
from grader.authoring.solved_file import Derived
from grader.course import spec
from grader.resources import TEMPLATES
from grader.text import Language, Text
from grader.values.yaml_forms import Dumper, Loader

MAX_EXPECT_CHARS = 3000
# The time limit is at least this many times what the reference takes. `verify` asks for five.
HEADROOM = 15

# These templates make YAML, Python and Markdown, in which HTML escapes would be wrong.
_templates = Environment(
    loader=FileSystemLoader(TEMPLATES / "new"),
    undefined=StrictUndefined,
    keep_trailing_newline=True,
    trim_blocks=True,
)


def fill(template: str, **values: object) -> str:
    return _templates.get_template(f"{template}.jinja").render(**values)


def level_files(name: str, derived: Derived, plan: Plan, chinese: bool) -> dict[str, str | bytes]:
    """By their paths in the level's folder."""
    parameters = [x.variable for target in plan.targets[:1] for x in target.parameters]
    blanks = dict(entries=derived.entries, parameters=parameters)
    # Unlike `spec.dump`, this keeps a list of numbers on one line.
    made = yaml.dump(
        _spec(name, derived, plan, chinese),
        Dumper=Dumper,
        default_flow_style=None,
        allow_unicode=True,
        sort_keys=False,
        width=100,
    )
    hidden = hidden_file(plan, chinese) if plan.designs else fill("hidden.py", **blanks)
    files: dict[str, str | bytes] = {
        "exercise.yaml": fill("exercise.yaml", spec=made, has_sample=plan.samples, **blanks),
        "stub.py": derived.stub,
        "task.md": _page("task.md", derived, plan, "en"),
        "hidden.py": hidden,
    }
    if chinese:
        files |= {
            "stub.zh.py": derived.stub,
            "task.zh.md": _page("task.zh.md", derived, plan, "zh"),
        }
    if plan.lead and plan.lead.own_check:
        files["check.py"] = plan.lead.own_check
    if "def data_file" in hidden:
        files |= {f"data/{path}": data for path, data in derived.data.items()}
    return files | {f"given/{path}": data for path, data in derived.given.items()}


def _page(template: str, derived: Derived, plan: Plan, language: Language) -> str:
    return fill(
        template,
        entry="`, `".join([*derived.entries, *derived.helpers]),
        requirements=task_page.requirements(plan, language),
        tests=task_page.tests(plan, language),
    )


def _spec(name: str, derived: Derived, plan: Plan, chinese: bool) -> spec.Spec:
    called = [each.name for each in plan.designs]
    entries = [*derived.entries, *(each for each in derived.helpers if each in called)]
    made = spec.Spec(
        title=Text(name, name) if chinese else name,
        entry=entries[0] if len(entries) == 1 else entries,
        tolerance=max([TOLERANCE, *(x.tolerance for x in plan.designs)], key=lambda x: x.absolute),
        limits=spec.Limits(seconds=float(max(2, math.ceil(HEADROOM * plan.seconds)))),
    )
    if not entries:
        made.kind, made.match = "program", "numeric"
    if plan.lead:
        made.check, made.output = plan.lead.check, plan.lead.output
    if plan.targets:
        first = plan.targets[0]
        every = [each.variable for each in first.parameters]
        call = plan.designs[0].call if plan.designs else first.calls(every)[0]
        is_default = "=" not in call and "\n" not in call and call.startswith(f"{entries[0]}(")
        made.call = None if is_default or plan.designs[1:] else call
    made.samples = [_sample(*each, is_alone=not plan.designs[1:]) for each in plan.samples]
    return made


def _sample(design: Design, draw: Draw, is_alone: bool) -> spec.Sample:
    """A result that is long, or that YAML would not keep, is left to the reference."""
    expect = UNSET
    with suppress(yaml.YAMLError, TypeError, ValueError, AttributeError):
        text = yaml.dump(as_shown(draw.value), Dumper=Dumper, default_flow_style=None)
        if len(text) < MAX_EXPECT_CHARS:
            read = yaml.load(text, Loader)
            expect = read if is_same(draw.value, read) else UNSET
    return spec.Sample(
        args=dict(draw.inputs.args),
        expect=expect,
        call=None if is_alone else design.call,
        files={path: str(text) for path, text in draw.inputs.files.items()},
        stdin=draw.inputs.stdin,
    )
