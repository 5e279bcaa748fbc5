"""An attempt's way from stored to graded.

The queue only carries nudges: it may lose or repeat one. The row says what is to be done, a run may
write its result only while it holds the row's claim, and `sweep` queues again whatever has stalled.
"""

import logging
import secrets
from datetime import timedelta

from django.conf import settings
from django.db import connection, transaction
from django.db.models import Exists, F, OuterRef, QuerySet
from django.db.models.functions import Now
from huey import Huey, PostgresHuey, PriorityRedisHuey, SqliteHuey
from msgspec import msgpack
from redis import ConnectionPool

from grader.judge.result import Result
from grader.web.models import Attempt, CourseLink, Member

SILENT_FOR = timedelta(seconds=10)  # a live worker reports in every two
LOST_AFTER = timedelta(seconds=3)  # if the queue is empty
OVERDUE_AFTER = timedelta(minutes=2)  # even if it is not
MAX_TRIES = 3

logger = logging.getLogger(__name__)


def _open_queue(url: str) -> Huey:
    if url.startswith(("redis", "unix")):
        pool = ConnectionPool.from_url(url, socket_connect_timeout=2, socket_timeout=5)
        return PriorityRedisHuey("blockgrade", results=False, connection_pool=pool)
    if url:
        return PostgresHuey("blockgrade", results=False, dsn=url)
    return SqliteHuey("blockgrade", results=False, filename=str(settings.DATA.queue))


queue = _open_queue(settings.QUEUE_URL)


@queue.task(name="grade")  # type: ignore[untyped-decorator]
def _nudge(attempt_id: int) -> None:
    """Huey only carries it: a worker takes it with `next_nudge` when it has room."""


def next_nudge() -> int | None:
    """An attempt's id. Redis and PostgreSQL wait a moment for one, and SQLite does not."""
    task = queue.dequeue()
    return int(task.args[0]) if task else None


def enqueue(attempt_id: int, urgent: bool = True) -> None:
    try:
        _nudge(attempt_id, priority=int(urgent))
    except Exception as error:  # the row is stored, and the sweep will find it
        logger.warning("The queue cannot be reached: %s", error)


def enqueue_on_commit(attempt_id: int) -> None:
    transaction.on_commit(lambda: enqueue(attempt_id))


def claim(attempt_id: int) -> Attempt | None:
    """None while another of the student's is running. That one's end queues this one again."""
    if not connection.features.has_select_for_update:
        return _claim(attempt_id)  # SQLite runs one statement at a time, and a transaction is slow
    with transaction.atomic():
        member = Attempt.objects.filter(pk=attempt_id).values_list("member_id", flat=True).first()
        Member(pk=member or 0).lock()
        return _claim(attempt_id)


def _claim(attempt_id: int) -> Attempt | None:
    running = Attempt.objects.filter(member=OuterRef("member"), state=Attempt.State.RUNNING)
    waiting = Attempt.objects.filter(~Exists(running), pk=attempt_id, state=Attempt.State.QUEUED)
    token = secrets.token_hex(16)
    waiting.update(state=Attempt.State.RUNNING, claim=token, touched_at=Now(), tries=F("tries") + 1)
    return Attempt.objects.filter(pk=attempt_id, claim=token).first()


def finish(attempt: Attempt, result: Result, explanation_due: float | None = None) -> None:
    held = Attempt.objects.filter(pk=attempt.pk, claim=attempt.claim, state=Attempt.State.RUNNING)
    outcome = {
        "verdict": result.verdict,
        "score": result.score,
        "out_of": result.max_score,
        "digest": result.provenance.exercise_hash,
        "result": msgpack.encode(result),
        "explanation_due": explanation_due,
    }
    if result.error and attempt.tries < MAX_TRIES:  # it may have been a passing fault
        held.update(state=Attempt.State.QUEUED, touched_at=Now())
    elif result.error and attempt.score is not None:  # our failure takes no score away
        held.update(state=Attempt.State.DONE, error=result.error)
    else:
        held.update(state=Attempt.State.DONE, error=result.error, **outcome)
    if not attempt.samples_only:
        CourseLink.objects.filter(classroom__members=attempt.member_id).expect_changes()
    waiting = Attempt.objects.filter(member=attempt.member_id, state=Attempt.State.QUEUED)
    if following := waiting.order_by("verdict", "pk").values_list("pk", "verdict").first():
        enqueue(following[0], urgent=not following[1])


def keep_alive(claims: list[str]) -> None:
    if claims:
        Attempt.objects.filter(state=Attempt.State.RUNNING, claim__in=claims).update(
            touched_at=Now()
        )


def grade_again(attempts: QuerySet[Attempt]) -> None:
    """Their scores stand until the new ones are in. The sweep queues them, behind new work."""
    attempts.update(state=Attempt.State.QUEUED, claim="", tries=0, touched_at=Now() - OVERDUE_AFTER)


def sweep() -> None:
    silent = Attempt.objects.filter(state=Attempt.State.RUNNING, touched_at__lt=Now() - SILENT_FOR)
    if silent.exists():
        silent.update(state=Attempt.State.QUEUED, claim="", touched_at=Now() - OVERDUE_AFTER)
    patience = OVERDUE_AFTER if queue.pending_count() else LOST_AFTER
    stale = Attempt.objects.filter(state=Attempt.State.QUEUED, touched_at__lte=Now() - patience)
    if found := list(stale.order_by("pk").values_list("pk", "verdict")[:500]):
        Attempt.objects.filter(pk__in=[pk for pk, _ in found]).update(touched_at=Now())
    for pk, verdict in found:
        enqueue(pk, urgent=not verdict)
