"""What each cell of a platform's gradebook should hold, and whether it does."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from grader.web import exams
from grader.web.models import AssignmentLink, CourseLink, Identity, Member, SentMark
from grader.web.standings import Standings
from grader.web.units import Unit

State = Literal["arrived", "to send", "refused", "unsettled", "held", "not linked"]


class Mark(NamedTuple):
    score: float | None  # None to empty the cell
    maximum: float
    handed_in: float | None  # when the last attempt that counts arrived


@dataclass
class Delivery:
    """One student's total for one linked assignment."""

    link: AssignmentLink
    member: Member
    identity: Identity | None  # None unless they are in the platform's course
    mark: Mark | None  # None while it is not settled
    is_held: bool  # the student may not see it yet
    sent: SentMark | None

    @property
    def is_as_sent(self) -> bool:
        sent, mark = self.sent, self.mark
        if not (sent and mark and sent.column_url == self.link.column_url):
            return False
        return (sent.score, sent.maximum) == (mark.score, mark.maximum)

    @property
    def state(self) -> State:
        if not self.identity:
            return "not linked"
        if self.is_held and (not self.sent or (self.is_as_sent and self.sent.has_arrived)):
            return "held"
        if not self.mark:
            return "unsettled"
        if not (self.sent and self.is_as_sent):
            return "to send"
        return "arrived" if self.sent.has_arrived else "refused" if self.sent.error else "to send"


def deliveries_of(course: CourseLink) -> Iterator[Delivery]:
    """A student with no work, or whose mark is held, gets none. One that was sent is taken back."""
    links = list(course.links.exclude(assignment=None))
    if not links:
        return
    standings, students = Standings(course.classroom), list(course.classroom.students())
    identities = {x.user_id: x for x in course.identities()}
    others = course.classroom.course_links.exclude(pk=course.pk)
    elsewhere = set(others.values_list("participants__identity__user", flat=True))
    students = [x for x in students if x.user_id in identities or x.user_id not in elsewhere]
    for link in links:
        if not (unit := standings.unit(link.assignment_id)):
            continue
        book = standings.gradebook(students, unit.items)
        sent = {each.identity_id: each for each in link.sent.all()}
        sitting = exams.candidates(unit.exam, students) if unit.exam and students else {}
        for member, row in zip(students, book.rows, strict=True):
            identity = identities.get(member.user_id)
            last = sent.get(identity.pk) if identity else None
            if not (last or book.has_work(row)):
                continue
            total = None if book.share(row) is None else book.total(row)
            handed_in = _handed_in(standings, member, unit)
            mark = None if total is None else Mark(total, book.maximum, handed_in)
            is_held = _is_held(sitting[member.pk]) if unit.exam else not standings.has_opened(unit)
            if last and (is_held or not book.has_work(row)):
                mark = Mark(None, book.maximum, None)
            yield Delivery(link, member, identity, mark, is_held, last)


def _is_held(candidate: exams.Candidate) -> bool:
    return not (candidate.exam.results_released and candidate.now > candidate.terms.due)


def _handed_in(standings: Standings, member: Member, unit: Unit) -> float | None:
    counted = (standings.standing(member.pk, item).counted for item in unit.items)
    return max((each.arrived for each in counted if each), default=None)
