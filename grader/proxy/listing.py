"""Describing collected tests: their titles, source, weights and visibility."""

import inspect
import textwrap
from collections import Counter
from contextlib import suppress

import pytest

from grader.proxy.messages import Test


def described(items: dict[str, pytest.Item]) -> list[Test]:
    return list(map(_described, items, items.values(), _titles(list(items.values()))))


def _titles(items: list[pytest.Item]) -> list[str]:
    """Numbered, since pytest's own names for a parametrised test spell out its arguments."""
    places = [(getattr(x, "cls", None), getattr(x, "originalname", x.name)) for x in items]
    classes = Counter(name for _, name in set(places))
    names = [
        f"{cls.__name__}.{name}" if cls and classes[name] > 1 else name for cls, name in places
    ]
    totals, seen = Counter(names), Counter[str]()
    titles = []
    for name in names:
        seen[name] += 1
        titles.append(f"{name} {seen[name]}" if totals[name] > 1 else name)
    return titles


def _described(id: str, item: pytest.Item, title: str) -> Test:
    function, source = getattr(item, "function", None), ""
    with suppress(OSError, TypeError, StopIteration):
        lines = textwrap.dedent(inspect.getsource(function)).splitlines()  # type: ignore[arg-type]
        source = "\n".join(lines[next(n for n, x in enumerate(lines) if x.startswith("def ")) :])
    if arguments := getattr(getattr(item, "callspec", None), "params", {}):
        source = "".join(f"# {x} = {y!r:.500}\n" for x, y in arguments.items()) + source
    mark, visibility = item.get_closest_marker("weight"), getattr(function, "__visibility__", None)
    weight = mark.args[0] if mark else getattr(function, "__weight__", None)
    is_visible = visibility and visibility == "visible" and not hasattr(function, "__hide_errors__")
    zh = ""
    if named := item.get_closest_marker("title"):
        number = "".join(title.partition(" ")[1:])
        title = f"{named.args[0]}{number}" if named.args else title
        zh = f"{named.kwargs['zh']}{number}" if "zh" in named.kwargs else ""
    return Test(id, title, source, None if weight is None else float(weight), is_visible, zh)
