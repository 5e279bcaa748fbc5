"""The course map and the level page."""

import time
from dataclasses import dataclass

from django.core.exceptions import PermissionDenied
from django.db.models import F, Q
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect

from grader.course.exercise import Exercise
from grader.course.files import read_text
from grader.report.task_page import as_html
from grader.submission.reading import MAX_SOURCE_CHARS, read_source
from grader.submission.source import Unreadable
from grader.text import as_text, say
from grader.web.courses import current_course, task_html
from grader.web.models import Member, Work
from grader.web.pages import fragment, language, page, refusal
from grader.web.standing import Standing, Standings


@dataclass
class Desk:
    """A member at a level that they may open."""

    seat: Member
    exercise: Exercise
    book: Standings

    @classmethod
    def at(cls, seat: Member, level: str) -> "Desk":
        book = Standings(seat.classroom, seat)
        if not (unit := book.unit_of(level)):
            raise Http404
        if not book.is_open(seat, level):
            raise PermissionDenied
        return cls(seat, next(each for each in unit.levels if each.id == level), book)

    @property
    def standing(self) -> Standing:
        return self.book.standing(self.seat.id, self.exercise.id)

    @property
    def following(self) -> Exercise | None:
        unit = self.book.unit_of(self.exercise.id)
        later = unit.levels[unit.levels.index(self.exercise) + 1 :] if unit else []
        return later[0] if later and self.book.is_open(self.seat, later[0].id) else None

    @property
    def reference_cost(self) -> int | None:
        """What seeing it would cost now; None if it is not to be had."""
        if not self.exercise.is_automatic:
            return None
        if self.seat.is_staff:
            return 0
        cost = self.seat.classroom.reference_cost
        is_free = self.standing.passed or self.standing.reference_seen is not None
        return 0 if cost is not None and is_free else cost

    def work(self) -> Work:
        return Work.objects.get_or_create(member=self.seat, level=self.exercise.id)[0]

    def status_html(self, request: HttpRequest) -> dict[str, str]:
        """The parts of the level page that a new result changes."""
        attempts = self.seat.attempts.filter(level=self.exercise.id, samples_only=False)
        history = attempts.defer("code", "result").order_by("-id")[:50]
        values = {"seat": self.seat, "desk": self, "history": history, "now": time.time()}
        return {
            part: fragment(request, f"level_{part}", **values) for part in ("status", "history")
        }


def code_in(request: HttpRequest) -> str:
    """Raises Unreadable."""
    code = request.POST.get("code", "").replace("\r\n", "\n")
    if len(code) > MAX_SOURCE_CHARS or "\0" in code:
        read_source("", code.encode())  # which says what is wrong with it
    return code


def course_map(request: HttpRequest, seat: Member) -> HttpResponse:
    book = Standings(seat.classroom, seat)
    shown = [x for x in book.units if x.assignment or seat.is_staff or book.is_released(x)]
    return page(request, "map", seat=seat, book=book, units=shown, course=current_course())


def level(request: HttpRequest, seat: Member, level: str) -> HttpResponse:
    desk = Desk.at(seat, level)
    work = Work.objects.filter(member=seat, level=level).first() or Work()
    task, starter = task_html(desk.exercise, language()), desk.exercise.starter(language())
    return page(
        request,
        "level",
        seat=seat,
        desk=desk,
        task=task,
        stamp=work.draft_stamp,
        code=starter if work.draft is None else work.draft,
        latest=seat.attempts.filter(level=level)
        .order_by("-id")
        .values_list("id", flat=True)
        .first(),
        hints=_hints_html(request, desk, work),
        parts=desk.status_html(request),
    )


def stub(request: HttpRequest, seat: Member, level: str) -> HttpResponse:
    return JsonResponse({"code": Desk.at(seat, level).exercise.starter(language())})


def draft(request: HttpRequest, seat: Member, level: str) -> HttpResponse:
    """A tab may replace the draft that it loaded, or one of its own, but not another tab's."""
    work = Work.objects.filter(pk=Desk.at(seat, level).work().pk)
    stamp, seen = (request.POST.get(name, "").replace("\0", "")[:64] for name in ("stamp", "seen"))
    if not request.POST.get("force"):
        work = work.filter(
            Q(draft_stamp=seen) | Q(draft_stamp__startswith=stamp.split(":")[0] + ":")
        )
    try:
        if work.update(draft=code_in(request), draft_stamp=stamp):
            return JsonResponse({})
    except Unreadable as error:
        return refusal(error.message, 413)
    return refusal(
        say(
            "Another tab has saved a newer draft. "
            "Reload to see it, or press Ctrl+S to keep this one."
        ),
        409,
    )


def upload(request: HttpRequest, seat: Member, level: str) -> HttpResponse:
    """A file in any encoding, or a notebook, as text for the editor."""
    Desk.at(seat, level)
    file = next(iter(request.FILES.getlist("file")), None)
    try:
        source = read_source(file.name or "", file.read()) if file else read_source("", b"")
    except Unreadable as error:
        return refusal(error.message, 400)
    return JsonResponse({"code": source.text})


def hint(request: HttpRequest, seat: Member, level: str) -> HttpResponse:
    desk = Desk.at(seat, level)
    unseen = Work.objects.filter(pk=desk.work().pk, hints_seen__lt=len(desk.exercise.spec.hints))
    unseen.update(hints_seen=F("hints_seen") + 1)
    return JsonResponse({"hints": _hints_html(request, desk, desk.work())})


def _hints_html(request: HttpRequest, desk: Desk, work: Work) -> str:
    hints = desk.exercise.spec.hints
    seen = [as_html(as_text(each).to(language())) for each in hints[: work.hints_seen]]
    return fragment(request, "level_hints", seen=seen, total=len(hints))


def reference(request: HttpRequest, seat: Member, level: str) -> HttpResponse:
    desk = Desk.at(seat, level)
    if (cost := desk.reference_cost) is None:
        raise PermissionDenied
    # Only at the price that they were shown. A free look is recorded too, for the teacher.
    if not cost or request.POST.get("cost") == str(cost):
        unseen = Work.objects.filter(pk=desk.work().pk, reference_seen=None)
        unseen.update(reference_seen=time.time(), reference_cost=cost)
    if request.method == "POST":
        return redirect("reference", seat.classroom_id, level)
    code = None if cost else read_text(desk.exercise.reference_path)
    return page(request, "reference", seat=seat, desk=desk, cost=cost, code=code)
