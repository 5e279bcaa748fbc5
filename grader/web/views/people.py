"""A class's members, and one student's record."""

import base64

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from grader.errors import GraderError
from grader.gradebook.roster_files import read_roster
from grader.gradebook.table import as_csv, read_table
from grader.text import Text, as_text, joined, say
from grader.web import enrolment
from grader.web.forms import ExtensionForm, RosterForm, ScoreForm
from grader.web.models import Attempt, Extension, Member, Work
from grader.web.pages import error_words, number, page, tell
from grader.web.standing import Standings


def _member(seat: Member, id: int) -> Member:
    return get_object_or_404(seat.classroom.members.select_related("user"), pk=id)


def people(request: HttpRequest, seat: Member) -> HttpResponse:
    form = RosterForm(request.POST or None, request.FILES or None)
    if form.is_valid():
        file = form.cleaned_data["file"]
        try:
            roster = read_roster(read_table(file.name, file.read()))
            done = enrolment.enrol(seat, roster)
        except GraderError as error:
            form.add_error("file", error_words(error))
        else:
            tell(request, say("Added to the class: {count}.", count=done.enrolled))
            for notice in roster.skipped[:10]:
                tell(request, notice)
            return _passwords(request, seat, done)
    members = seat.classroom.members.select_related("user").order_by(
        "removed", "-role", "user__username"
    )
    return page(request, "people", seat=seat, form=form, members=members)


def _passwords(request: HttpRequest, seat: Member, done: enrolment.Enrolment) -> HttpResponse:
    rows = [
        ["student", "name", "password"],
        *([u.username, u.name, word] for u, word in done.created),
    ]
    sheet = base64.b64encode(as_csv(rows)).decode()
    return page(request, "passwords", seat=seat, done=done, sheet=sheet)


def change_member(request: HttpRequest, seat: Member, id: int) -> HttpResponse:
    member = _member(seat, id)
    if member.role == Member.TEACHER:
        raise PermissionDenied
    match request.POST.get("action"):
        case "reset" if enrolment.may_reset(seat, member.user):
            password = enrolment.give_temporary_password(member.user)
            return _passwords(request, seat, enrolment.Enrolment([(member.user, password)]))
        case "reset":
            reason = say(
                "This account is not only in your classes. Whoever runs the server can reset it."
            )
            return page(
                request,
                "message",
                403,
                seat=seat,
                title=reason,
                secret=f"grade password {member.user.username}",
            )
        case Member.STUDENT | Member.ASSISTANT as role:
            member.role, member.removed = role, False
        case "remove":
            member.removed = True
    member.save()
    return redirect("people", seat.classroom_id)


def student(request: HttpRequest, seat: Member, id: int) -> HttpResponse:
    member = _member(seat, id)
    attempts: dict[str, list[Attempt]] = {}
    for each in member.attempts.filter(samples_only=False).defer("code", "result").order_by("id"):
        attempts.setdefault(each.level, []).append(each)
    book = Standings(seat.classroom, member)
    return page(request, "student", seat=seat, member=member, book=book, attempts=attempts)


def score(request: HttpRequest, seat: Member, id: int, level: str) -> HttpResponse:
    member = _member(seat, id)
    book = Standings(seat.classroom, member)
    if not (unit := book.unit_of(level)):
        raise Http404
    if member == seat and seat.role != Member.TEACHER:
        raise PermissionDenied
    standing = book.standing(member.id, level)
    work = Work.objects.filter(member=member, level=level).first() or Work()
    work.manual_score = standing.manual  # out of the points that the level has now
    form = ScoreForm(request.POST or None, work, standing.points)
    if form.is_valid():
        values = form.cleaned_data | {"manual_out_of": standing.points}
        Work.objects.update_or_create(member=member, level=level, defaults=values)
        return redirect("student", seat.classroom_id, id)
    lead = say(
        "{level}. The automatic score is {score}, and is kept.",
        level=standing.column.title,
        score=number(standing.automatic or 0),
    )
    if not standing.is_automatic:
        rubric = next(each for each in unit.levels if each.id == level).spec.rubric
        criteria = (
            say("- {criterion} ({points:g})", criterion=as_text(x.text), points=x.points)
            for x in rubric
        )
        lead = joined([standing.column.title, *criteria])
    return page(request, "form", seat=seat, form=form, title=Text(str(member.user)), lead=lead)


def extension(request: HttpRequest, seat: Member, id: int, assignment: int) -> HttpResponse:
    whose = {
        "member": _member(seat, id),
        "assignment": get_object_or_404(seat.classroom.assignments, pk=assignment),
    }
    granted = Extension.objects.filter(**whose).first() or Extension(**whose)
    form = ExtensionForm(request.POST or None, instance=granted)
    if form.is_valid():
        form.save()
        return redirect("student", seat.classroom_id, id)
    title = say("Extension for {student}", student=granted.member.user)
    lead = say("Times are in {zone}.", zone=seat.classroom.time_zone)
    return page(request, "form", seat=seat, form=form, title=title, lead=lead)
