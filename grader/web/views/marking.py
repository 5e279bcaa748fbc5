"""One student's work, as the staff see and mark it."""

from collections import defaultdict

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse

from grader.text import say
from grader.web.access import staff_required
from grader.web.forms.marks import MarkForm
from grader.web.models import Attempt, Member, Work
from grader.web.once import once
from grader.web.pages import page, tell
from grader.web.standings import Standings
from grader.web.views.attempts import report_html


@staff_required
def student(request: HttpRequest, me: Member, member: int) -> HttpResponse:
    found = get_object_or_404(me.classroom.members, pk=member)
    standings = Standings(me.classroom, found)
    attempts: dict[object, list[Attempt]] = defaultdict(list)
    for each in found.attempts.filter(samples_only=False).defer("code", "result").order_by("id"):
        attempts[standings.item(each.level, each.exam_id)].append(each)
    return page(request, "student", me=me, member=found, standings=standings, attempts=attempts)


@once
@staff_required
def mark(
    request: HttpRequest, me: Member, member: int, level: str, exam: int | None = None
) -> HttpResponse:
    """It shows the attempt that counts, or the one in `?attempt=`."""
    found = get_object_or_404(me.classroom.members, pk=member)
    if found == me and not me.is_teacher:
        raise PermissionDenied
    if request.method == "POST":
        found.lock()
    standings = Standings(me.classroom, found)
    if not (item := standings.item(level, exam)):
        raise Http404
    standing = standings.standing(found.pk, item)
    work = found.works.filter(**item.fields).first() or Work(member=found, **item.fields)
    students = me.classroom.students()
    following = students.filter(user__username__gt=found.user.username).first()
    gradebook = reverse("gradebook", args=[me.classroom_id], query={"unit": item.unit.key})

    form = MarkForm(request.POST or None, work, standing)
    if form.is_valid():
        form.save()
        tell(request, say("The mark of {student} is saved.", student=found))
        if "stay" in request.POST:
            return redirect(request.path)
        return redirect(item.url("mark", member=following.pk) if following else gradebook)

    attempts = list(
        found.attempts.filter(**item.fields, samples_only=False)
        .defer("code", "result")
        .order_by("-id")
    )
    wanted = request.GET.get("attempt") or (standing.counted and str(standing.counted.id))
    shown = next((x for x in attempts if str(x.pk) == wanted), attempts[0] if attempts else None)
    marked = Work.objects.filter(member__in=students, **item.fields).exclude(manual_score=None)
    return page(
        request,
        "mark",
        me=me,
        member=found,
        item=item,
        standing=standing,
        form=form,
        attempts=attempts,
        shown=shown,
        report=report_html(request, me, shown, None) if shown else "",
        previous=students.filter(user__username__lt=found.user.username).last(),
        following=following,
        gradebook=gradebook,
        marked=marked.count(),
        students=students.count(),
    )
