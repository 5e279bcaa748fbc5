"""The part of a class's results that a staff page is about: one unit, or all that counts."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from django.http import Http404, HttpRequest
from django.utils import timezone
from django.utils.http import urlencode

from grader.gradebook.book import Gradebook
from grader.gradebook.overview import Group, Overview
from grader.judge.result import Result
from grader.text import Text, joined
from grader.web.models import Attempt, Classroom, Member
from grader.web.pages import file_name, language
from grader.web.standings import Standings
from grader.web.units import Item, Unit


@dataclass
class Selection:
    standings: Standings
    students: list[Member]
    chosen: Unit | None

    @classmethod
    def of(cls, request: HttpRequest, classroom: Classroom) -> Self:
        """By the `?unit=` in the address."""
        standings, key = Standings(classroom), request.GET.get("unit")
        if key and not standings.unit(key):
            raise Http404
        return cls(standings, list(classroom.students()), standings.unit(key) if key else None)

    @property
    def units(self) -> list[Unit]:
        return [self.chosen] if self.chosen else self.standings.counted_units

    @property
    def items(self) -> list[Item]:
        return [item for unit in self.units for item in unit.items]

    @property
    def query(self) -> str:
        return "?" + urlencode({"unit": self.chosen.key}) if self.chosen else ""

    def latest_with_work(self) -> Unit | None:
        opened = [unit for unit in self.units if unit.terms.opens <= time.time()]
        begun = (
            x
            for x in reversed(opened)
            if any(self.standings.handed_in(s.pk, x) for s in self.students)
        )
        return next(begun, None)

    @cached_property
    def gradebook(self) -> Gradebook:
        return self.standings.gradebook(self.students, self.items)

    @cached_property
    def overview(self) -> Overview:
        """A column for each of the chosen unit's levels, or else for each unit."""
        if self.chosen:
            groups = [Group(item.column.title, [item.column]) for item in self.chosen.items]
        else:
            groups = [Group(x.title, [item.column for item in x.items]) for x in self.units]
        return Overview(self.gradebook, groups)

    def file_name(self, contents: Text, suffix: str) -> str:
        classroom, today = self.standings.classroom, timezone.localdate().isoformat()
        parts = [Text(classroom.name[:50]), self.chosen.title if self.chosen else Text(), contents]
        return f"{file_name(joined(parts, ' - ').to(language()))} {today}.{suffix}"

    def counted_attempts(self, item: Item) -> Iterator[tuple[Member, Attempt]]:
        counted = ((self.standings.standing(x.pk, item).counted, x) for x in self.students)
        owners = {attempt.id: member for attempt, member in counted if attempt}
        ids = list(owners)
        for start in range(0, len(ids), 500):
            for attempt in Attempt.objects.filter(pk__in=ids[start : start + 500]):
                yield owners[attempt.pk], attempt

    def counted_results(self, item: Item) -> dict[str, Result]:
        """By student id."""
        found = ((member, attempt.decoded()) for member, attempt in self.counted_attempts(item))
        return {member.user.username: result for member, result in found if result}
