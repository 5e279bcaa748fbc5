"""Where a class's students stand, derived from their attempts each time that it is asked.

So moving a deadline, granting an extension or regrading leaves nothing to bring up to date.
"""

import time
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from django.db.models import Q

from grader.gradebook.book import Cell, Gradebook, Row, total_so_far
from grader.web.courses import current_course
from grader.web.models import Attempt, Classroom, Extension, Member, Work
from grader.web.scoring import Facts, Standing, rescaled
from grader.web.terms import Terms
from grader.web.units import Item, Unit, units_of


class Standings:
    def __init__(
        self,
        classroom: Classroom,
        only: Member | None = None,
        other_shares: Mapping[int, float | None] | None = None,
    ) -> None:
        """`other_shares` asks what the marks would be if these attempts had scored so."""
        self.classroom = classroom
        self.units = units_of(classroom)
        self._items = {(x.level, x.exam_id): x for unit in self.units for x in unit.items}
        self._standings: dict[int, dict[Item, Standing]] = defaultdict(dict)

        whose = Q(member=only) if only else Q(member__classroom=classroom)
        extensions = Extension.objects.filter(whose).select_related("assignment")
        self._extended = {
            (x.member_id, x.assignment_id): Terms.of(x.assignment, x) for x in extensions
        }
        self._read_works(whose)
        self._read_attempts(whose, other_shares or {})

    def _read_works(self, whose: Q) -> None:
        works = Work.objects.filter(whose).defer("draft", "draft_files")
        for work in works.exclude(manual_score=None, comment="", reference_seen=None):
            if item := self.item(work.level, work.exam_id):
                standing = self.standing(work.member_id, item)
                standing.manual = _manual_score(work, item)
                standing.marked, standing.comment = work.marked, work.comment
                standing.reference_seen = work.reference_seen
                standing.reference_cost = work.reference_cost

    def _read_attempts(self, whose: Q, other_shares: Mapping[int, float | None]) -> None:
        attempts = Attempt.objects.filter(whose, samples_only=False)
        for row in attempts.values_list("member_id", "level", "exam_id", *Facts._fields):
            if item := self._items.get(row[1:3]):
                facts = Facts._make(row[3:])
                if facts.id in other_shares:
                    facts = facts._replace(score=other_shares[facts.id], out_of=1)
                self.standing(row[0], item).count(facts)

    @property
    def counted_units(self) -> list[Unit]:
        """Those that make up the term's total: the assignments, or until there is one, all."""
        return [unit for unit in self.units if unit.assignment] or self.units

    def unit(self, key: object) -> Unit | None:
        return next((unit for unit in self.units if unit.key == str(key)), None)

    def item(self, level: str, exam: int | None = None) -> Item | None:
        return self._items.get((level, exam))

    def terms(self, member: int, unit: Unit) -> Terms:
        extended = unit.assignment and self._extended.get((member, unit.assignment.pk))
        return extended or unit.terms

    def standing(self, member: int, item: Item) -> Standing:
        known = self._standings[member]
        if item not in known:
            known[item] = Standing(item, self.terms(member, item.unit))
        return known[item]

    def handed_in(self, member: int, unit: Unit) -> int:
        """For how many of its levels."""
        known = self._standings[member]
        return sum(known[item].has_handed_in for item in unit.items if item in known)

    def gradebook(self, members: Sequence[Member], items: Sequence[Item]) -> Gradebook:
        rows = [
            Row(x.user.username, x.user.name, x.section, self._cells(x.pk, items)) for x in members
        ]
        return Gradebook([item.column for item in items], rows)

    def total(self, member: int, unit: Unit) -> float | None:
        """So far, whether or not it is settled."""
        row = Row("", cells=self._cells(member, unit.items))
        return total_so_far(row, (item.column for item in unit.items))

    def _cells(self, member: int, items: Iterable[Item]) -> dict[str, Cell]:
        known = self._standings[member]
        begun = (x for x in items if x in known or not (x.is_automatic and x.is_readable))
        return {item.column.id: self.standing(member, item).cell for item in begun}

    def has_opened(self, unit: Unit) -> bool:
        """For homework and practice. An exam opens for each student: see `exams`."""
        return time.time() >= unit.terms.opens if unit.assignment else unit.is_practice

    def is_unlocked(self, member: int, item: Item) -> bool:
        """Outside exams, a unit's levels unlock in order."""
        earlier = [x for x in item.unit.items[: item.unit.items.index(item)] if x.exercise]
        if item.exam_id or not earlier or self.classroom.allow_skipping:
            return True
        standing = self.standing(member, item)
        # Once they have worked here, a regrade of the level before does not lock them out.
        has_worked_here = standing.graded or standing.manual is not None
        return bool(has_worked_here) or self.standing(member, earlier[-1]).unlocks_the_next


def _manual_score(work: Work, item: Item) -> float | None:
    """Criteria follow their own points, which may have changed in other proportions."""
    if work.manual_score is None:
        return None
    scores = [work.score_for(each) for each in item.rubric]
    if scores and None not in scores:
        return min(round(sum(filter(None, scores)), 2), item.column.points)
    return rescaled(work.manual_score, work.manual_out_of, item.column.points)


def record_missing_maxima() -> None:
    """A mark by hand that was stored without its maximum is out of the level's present points."""
    unknown = Work.objects.filter(manual_out_of=None).exclude(manual_score=None)
    for level in set(unknown.values_list("level", flat=True)) & current_course().exercises.keys():
        if (exercise := current_course().exercises[level]).has_readable_spec:
            points = exercise.spec.points
            unknown.filter(level=level, manual_score__lte=points).update(manual_out_of=points)
