"""In a worker: bringing a platform's gradebook into line with ours.

Marks are derived, so there is no list of changes to lose. A round works out every mark of one
course, and sends those that the platform is not known to have. One worker at a time holds a
course, and all marks of a round bear the time at which it began. A platform refuses a mark that is
older than the one it has, so not even a worker that stalled can overwrite a newer one.
"""

import time
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime, timedelta

from django.db.models import Q
from django.utils import timezone
from pylti1p3.assignments_grades import AssignmentsGradesService
from pylti1p3.exception import LtiException, LtiServiceException
from pylti1p3.grade import Grade
from pylti1p3.lineitem import LineItem

from grader.web.lti.connection import FAILURES, Connector, described
from grader.web.lti.links import column_for, column_name
from grader.web.lti.marks import Delivery, deliveries_of
from grader.web.models import Assignment, AssignmentLink, CourseLink, SentMark
from grader.web.terms import moment

LOOK_EVERY = timedelta(minutes=5)  # for what changes with no form: the time, and the course's files
HELD_FOR = timedelta(seconds=45)  # from each mark, which may take a token and two tries
ROUND_SECONDS = 30  # then other courses have their turn
FAULTS_THAT_MEAN_DOWN = 3  # in one round. Fewer may be the platform's trouble with one student
_TRY_LATER = (401, 408, 429, 502, 503, 504)  # these say nothing against the mark itself
_CANVAS_SUBMISSION = "https://canvas.instructure.com/lti/submission"


class _Overtaken(Exception):
    """Another worker has taken the course over."""


def send_what_is_due() -> None:
    now = timezone.now()
    due = CourseLink.objects.filter(Q(has_changes=True, failures=0) | Q(look_at__lte=now))
    # Moodle compares times in whole seconds, so rounds are a second apart at least.
    due = due.filter(held_until__lte=now, stamp__lte=now.timestamp() - 1)
    for course in due.select_related("platform", "classroom").order_by("stamp"):
        with suppress(_Overtaken):
            _Round(course).run()


def _wait_after(failures: int) -> timedelta:
    return min(timedelta(seconds=5 * 2 ** min(failures - 1, 10)), LOOK_EVERY)


class _Round:
    def __init__(self, course: CourseLink) -> None:
        self._course, self._stamp, self._began = course, course.stamp, time.monotonic()
        self._look_at = timezone.now() + LOOK_EVERY
        self._hold(stamp=(stamp := time.time()), has_changes=False)
        self._stamp = stamp
        self._searched: set[int] = set()
        self._faults = 0

    def run(self) -> None:
        failures, error = 0, ""
        try:
            self._send_all([each for each in deliveries_of(self._course) if self._is_due(each)])
        except _Overtaken:
            raise
        except Exception as failure:  # whoever's fault it is, the teacher must see it
            failures, error = self._course.failures + 1, described(failure)
            self._look_at = timezone.now() + _wait_after(failures)
        self._hold(timedelta(), failures=failures, error=error, look_at=self._look_at)

    def _hold(self, longer: timedelta = HELD_FOR, **changes: object) -> None:
        ours = CourseLink.objects.filter(pk=self._course.pk, stamp=self._stamp)
        if not ours.update(held_until=timezone.now() + longer, **changes):
            raise _Overtaken

    def _is_due(self, delivery: Delivery) -> bool:
        if delivery.state == "refused" and delivery.sent:
            if delivery.sent.retry_at <= timezone.now():
                return True
            self._look_again_by(delivery.sent.retry_at)
        return delivery.state == "to send"

    def _look_again_by(self, when: datetime) -> None:
        self._look_at = min(self._look_at, when)

    def _send_all(self, deliveries: list[Delivery]) -> None:
        if not deliveries:
            return
        course = self._course
        offered = {"scope": course.scopes.split(), "lineitems": course.columns_url or None}
        service = AssignmentsGradesService(Connector(course.platform), offered)  # type: ignore[arg-type]
        if not service.can_put_grade():
            raise LtiException("the platform has not allowed this tool to send marks")
        # One that the platform keeps failing on must not stand in the way of the others.
        for delivery in sorted(deliveries, key=lambda x: x.sent.retry_at if x.sent else moment(0)):
            if time.monotonic() > self._began + ROUND_SECONDS:
                self._look_again_by(timezone.now())
                return
            self._hold()
            if url := delivery.link.column_url or self._find_column(service, delivery.link):
                self._send(service, delivery, url)

    def _find_column(self, service: AssignmentsGradesService, link: AssignmentLink) -> str:
        """For a link that nobody has clicked, or whose launches name no column."""
        if link.pk in self._searched or not (self._course.columns_url and link.assignment):
            return ""
        self._searched.add(link.pk)
        try:
            link.column_url, error = _column_of(service, link, link.assignment), ""
        except FAILURES as failure:
            error = described(failure)
            self._look_again_by(timezone.now() + timedelta(minutes=1))
        unknown = AssignmentLink.objects.filter(pk=link.pk, column_url="")
        unknown.update(column_url=link.column_url, error=error)
        return link.column_url

    def _send(self, service: AssignmentsGradesService, delivery: Delivery, url: str) -> None:
        mark, identity, last = delivery.mark, delivery.identity, delivery.sent
        assert mark and identity
        refusals = last.refusals if last and delivery.is_as_sent else 0
        # Noted first, since it may arrive even if we never hear that it has.
        facts = dict(
            column_url=url, score=mark.score, maximum=mark.maximum, retry_at=timezone.now()
        )
        sent, _ = SentMark.objects.update_or_create(
            link=delivery.link,
            identity=identity,
            defaults=dict(facts, has_arrived=False, error="", refusals=refusals),
        )
        grade = Grade().set_user_id(identity.subject).set_timestamp(_written(self._stamp))
        grade.set_activity_progress("Initialized").set_grading_progress("NotReady")
        if mark.score is not None:
            grade.set_score_given(mark.score).set_score_maximum(mark.maximum)
            grade.set_activity_progress("Completed").set_grading_progress("FullyGraded")
        # Or Canvas would count each change as one of the student's attempts.
        grade.set_extra_claims({_CANVAS_SUBMISSION: {"new_submission": not last}})
        if mark.handed_in:  # or Canvas would take a regrade for late work
            grade.set_submitted_at(_written(min(mark.handed_in, self._stamp)))
        outcome: dict[str, object] = dict(has_arrived=True)
        try:
            service.put_grade(grade, LineItem().set_id(url))
        except LtiServiceException as error:
            status = error.response.status_code
            self._faults += status >= 500
            is_about_the_mark = "/scores" in error.response.url and status not in _TRY_LATER
            if not is_about_the_mark or self._faults >= FAULTS_THAT_MEAN_DOWN:
                raise
            self._look_again_by(retry_at := timezone.now() + _wait_after(refusals + 1))
            outcome = dict(error=described(error), refusals=refusals + 1, retry_at=retry_at)
        self._hold()
        SentMark.objects.filter(pk=sent.pk, **facts).update(**outcome)


def _column_of(
    service: AssignmentsGradesService, link: AssignmentLink, assignment: Assignment
) -> str:
    name, found = column_name(assignment), None
    taken = set(link.course.links.values_list("column_url", flat=True))

    def is_its_column(column: Mapping[str, object]) -> bool:
        is_named = (
            column.get("resourceId") == name or column.get("resourceLinkId", 0) == link.resource
        )
        return is_named and column.get("id") not in taken

    if service.can_read_lineitem():
        found = service.find_lineitem_satisfying(is_its_column)
    if not found and link.resource and service.can_create_lineitem():
        found = service.create_lineitem(column_for(assignment).set_resource_link_id(link.resource))
    return (found and found.get_id()) or ""


def _written(unix_time: float) -> str:
    return moment(unix_time).isoformat(timespec="milliseconds")
