"""The layout that the instructor gives with `--layout`, such as `{section}/{id}_{name}/**`."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from grader.batch.intake.layouts.division import Division, is_work
from grader.batch.intake.naming import (
    Identity,
    any_numbers,
    is_date,
    long_numbers,
    normalised,
    stem,
)
from grader.batch.intake.tree import Node
from grader.errors import GraderError
from grader.text import say

_FIELDS = {"id": "[A-Za-z0-9.@]+", "name": ".+?", "student": ".+?", "section": ".+?"}
_OWNER = re.compile(r"\{(id|name|student)\}")


class _Found(NamedTuple):
    node: Node
    above: list[str]
    fields: dict[str, str] | None  # None if it does not match
    on_platform: Identity


class Template:
    def __init__(self, text: str) -> None:
        self.text = text
        steps = text.replace("\\", "/").strip("/").split("/")
        fields = re.findall(r"\{([^{}]*)\}", text)
        if (
            not _OWNER.search(text)
            or len(set(fields)) < len(fields)
            or set(fields) - _FIELDS.keys()
        ):
            raise GraderError(
                say(
                    "The layout {layout} must have {owners}, each at most once. "
                    "It may also have {others}.",
                    layout=text,
                    owners="{id}, {name} or {student}",
                    others="{section}, * and **",
                )
            )
        # What follows the last step that names the owner is theirs, whatever it is called.
        last = max(n for n, step in enumerate(steps) if _OWNER.search(step))
        self._steps = [None if step == "**" else _pattern(step) for step in steps[: last + 1]]

    def divide(self, division: Division, archive: Node) -> None:
        """Folders that only wrap the class are skipped, if that finds more students."""
        tops = [archive]
        while len(work := [x for x, _ in division.entries(tops[-1]) if is_work(x)]) == 1:
            if not work[0].is_container or not work[0].children:
                break
            tops.append(work[0])

        def students(top: Node) -> int:
            found = self._match(division, top, 0, [], {}, is_final=False)
            return len({_owner_key(each.fields) for each in found if each.fields})

        top = max(tops, key=students) if tops[1:] else archive
        for wrapper, inner in pairwise(tops[: tops.index(top) + 1]):
            division.leftovers += [x for x, _ in division.members(wrapper) if x is not inner]
        before = len(division.parts)
        for node, above, fields, on_platform in self._match(
            division, top, 0, [], {}, is_final=True
        ):
            if fields is None:
                division.leftovers.append(node)
            else:
                self._add(division, node, above, fields, on_platform)
        if len(division.parts) == before:
            cause = say(
                "Nothing in {archive} fits the layout {layout}.",
                archive=archive.path,
                layout=self.text,
            )
            raise GraderError(cause)

    def _match(
        self,
        division: Division,
        folder: Node,
        step: int,
        above: list[str],
        fields: dict[str, str],
        is_final: bool,
    ) -> Iterator[_Found]:
        skips = self._steps[step] is None  # `**` stands for as few folders as will do
        while self._steps[step] is None:
            step += 1
        pattern = self._steps[step]
        assert pattern
        for node, who in (division.members if is_final else division.entries)(folder):
            name = normalised(node.name)
            found = pattern.fullmatch(stem(name)) or pattern.fullmatch(name)
            is_last = step + 1 == len(self._steps)
            if found and is_last and (is_work(node) or "id" in found.groupdict()):
                yield _Found(node, above, fields | found.groupdict(), who)
            elif node.is_container and node.children and ((found and not is_last) or skips):
                known = fields | found.groupdict() if found else fields
                following = step + 1 if found else step - 1
                yield from self._match(division, node, following, [*above, name], known, is_final)
            else:
                yield _Found(node, above, None, who)

    def _add(
        self,
        division: Division,
        node: Node,
        above: list[str],
        fields: dict[str, str],
        who: Identity,
    ) -> None:
        student, name = fields.get("student", ""), fields.get("name", "")
        label = division.names.label(student) or student or name
        if "id" in fields:  # what a platform says of lateness and attempts still holds
            partners = [n for n in long_numbers(name) if len(n) == len(fields["id"])]
            ids = (fields["id"], *(n for n in partners if not is_date(n)))
            who = replace(who, ids=ids, name="" if ids[1:] else name, is_surely_a_name=True)
        elif not who:
            who = division.identity(student, any_numbers(student), node.is_container)
        part = division.add(node, who, above, label)
        part.section, part.template = fields.get("section", ""), self.text


def _pattern(step: str) -> re.Pattern[str]:
    pieces = re.split(r"(\{\w+\}|\*+)", normalised(step))
    return re.compile(
        "".join(
            re.escape(piece)
            if n % 2 == 0
            else ".*"
            if "*" in piece
            else f"(?P<{piece[1:-1]}>{_FIELDS[piece[1:-1]]})"
            for n, piece in enumerate(pieces)
        ),
        re.DOTALL,
    )


def _owner_key(fields: dict[str, str]) -> str:
    return fields.get("id") or fields.get("student") or fields["name"]
