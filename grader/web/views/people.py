"""A class's members: adding, correcting, moving and removing them."""

from collections.abc import Sequence

from django.db import transaction
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from grader.errors import GraderError
from grader.gradebook.ids import folded
from grader.gradebook.names import letters_of
from grader.text import Text, say
from grader.web import passwords
from grader.web.access import teacher_required
from grader.web.accounts import delete_if_in_no_class, may_manage, resettable_by
from grader.web.forms.accounts import IdentityForm
from grader.web.forms.classes import AddPersonForm, MemberForm, MoveForm, RosterForm, role_names
from grader.web.models import Classroom, Member, User
from grader.web.models.classes import random_code
from grader.web.once import once
from grader.web.pages import error_words, page, question, site_address, tell
from grader.web.transfers.move import move
from grader.web.transfers.previews import preview_move

Status = Member.Status


@teacher_required
def people(request: HttpRequest, me: Member) -> HttpResponse:
    members = me.classroom.members.select_related("user").order_by("user__username")
    by_status = {status: [x for x in members if x.status == status] for status in Status.values}
    active = by_status[Status.ACTIVE]
    alike = {
        key: x for x in active for key in (letters_of(x.user.name), folded(x.user.username)) if key
    }
    issued = me.user.passwords_issued.filter(user__memberships__classroom=me.classroom)
    return page(
        request,
        "people",
        me=me,
        form=RosterForm(),
        link=site_address(request, reverse("join", query={"code": me.classroom.code})),
        staff=[each for each in active if each.is_staff],
        students=[each for each in active if not each.is_staff],
        waiting=[
            (x, alike.get(folded(x.user.username)) or alike.get(letters_of(x.user.name)))
            for x in by_status[Status.WAITING]
        ],
        removed=by_status[Status.REMOVED],
        batches=issued.values_list("batch").annotate(count=Count("pk")).order_by("-count")[:5],
        roles=role_names(),
    )


@once
@teacher_required
def new_code(request: HttpRequest, me: Member) -> HttpResponse:
    if request.method == "POST":
        Classroom.objects.filter(pk=me.classroom_id).update(code=random_code())
        return redirect("people", me.classroom_id)
    line = say("The present code and its link will stop working. Those who have joined stay.")
    return question(request, say("Change the class code?"), [line], say("Change the code"), me=me)


@once
@teacher_required
def add_person(request: HttpRequest, me: Member) -> HttpResponse:
    form = AddPersonForm(request.POST or None, me.classroom)
    if form.is_valid():
        data = form.cleaned_data
        user, is_new = User.objects.get_or_create(
            username=data["username"], defaults={"name": data["name"]}
        )
        place = {"role": data["role"], "status": Status.ACTIVE}
        me.classroom.members.update_or_create(user=user, defaults=place)
        tell(request, say("{name} is in the class.", name=user))
        if is_new:
            return redirect("slips", me.classroom_id, passwords.issue([user], me.user))
        return redirect("people", me.classroom_id)
    title = say("Add a student, an assistant or a co-teacher")
    return page(request, "form", me=me, form=form, title=title, button=say("Add"))


@once
@teacher_required
def person(request: HttpRequest, me: Member, member: int) -> HttpResponse:
    found = get_object_or_404(me.classroom.members, pk=member)
    title = str(found)
    identity = IdentityForm(request.POST or None, instance=found.user)
    is_managed = found == me or may_manage(me.user, found.user)
    for field in identity.fields.values():
        field.disabled = not is_managed
    form = MemberForm(request.POST or None, instance=found)
    if all([identity.is_valid(), form.is_valid()]):
        if identity.has_changed():
            found.user.save(update_fields=["username", "name"])
        form.save()
        tell(request, say("Saved."))
        return redirect("course_map" if found == me else "people", me.classroom_id)
    values = {"member": found, "identity": identity, "form": form, "is_managed": is_managed}
    return page(request, "person", me=me, title=title, **values)


@once
@teacher_required
def move_student(request: HttpRequest, me: Member, member: int) -> HttpResponse:
    """A GET that names the class shows what would come of it."""
    found = get_object_or_404(me.classroom.members, pk=member, role=Member.Role.STUDENT)
    form, marks = MoveForm(request.POST or request.GET or None, me), None
    if form.is_valid():
        classroom = form.cleaned_data["to"]
        try:
            if request.method == "POST":
                with transaction.atomic():
                    move(found, classroom)
                tell(request, say("{name} has moved to {to}.", name=found, to=classroom))
                return redirect("people", me.classroom_id)
            marks = preview_move(found, classroom)
        except GraderError as error:
            form.add_error(None, error_words(error))
    return page(request, "move", me=me, member=found, form=form, marks=marks)


def _ticked(request: HttpRequest, me: Member) -> list[Member]:
    """Never the teacher who asks, so a class always keeps one."""
    ids = set((request.POST or request.GET).getlist("member"))
    members = me.classroom.members.exclude(pk=me.pk).select_related("user")
    return [each for each in members.order_by("user__username") if str(each.pk) in ids]


def _ask_about(
    request: HttpRequest,
    me: Member,
    members: list[Member],
    title: Text,
    lines: Sequence[Text],
    button: Text,
) -> HttpResponse | None:
    """None once they have said yes."""
    back = reverse("people", args=[me.classroom_id])
    if not members:
        for line in lines[1:] or [say("Tick somebody first.")]:
            tell(request, line)
        return redirect(back)
    if "confirmed" in request.POST:
        return None
    return question(request, title, lines, button, me=me, members=members, back=back)


@require_POST
@once
@teacher_required
def admit(request: HttpRequest, me: Member) -> HttpResponse:
    """For those who are waiting, and those who were removed."""
    ids = [each.pk for each in _ticked(request, me)]
    count = me.classroom.members.filter(pk__in=ids).update(status=Status.ACTIVE)
    tell(
        request,
        say("Added to the class: {count}.", count=count) if ids else say("Tick somebody first."),
    )
    return redirect("people", me.classroom_id)


@once
@teacher_required
def remove(request: HttpRequest, me: Member) -> HttpResponse:
    members = _ticked(request, me)
    line = say(
        "Their work is kept, and you can take them back. Someone who was only waiting loses "
        "their account too, if they are in no other class."
    )
    title = say("Remove them from the class?")
    if asking := _ask_about(request, me, members, title, [line], say("Remove")):
        return asking
    chosen = me.classroom.members.filter(pk__in=[each.pk for each in members])
    chosen.filter(status=Status.WAITING, attempts=None, works=None).delete()
    chosen.update(status=Status.REMOVED)
    delete_if_in_no_class([each.user_id for each in members])
    tell(request, say("Removed: {count}.", count=len(members)))
    return redirect("people", me.classroom_id)


@once
@teacher_required
def reset_passwords(request: HttpRequest, me: Member) -> HttpResponse:
    ticked = _ticked(request, me)
    allowed = set(resettable_by(me.user).values_list("pk", flat=True))
    members = [each for each in ticked if each.user_id in allowed]
    lines = [say("Their present passwords will stop working, and they will be logged out.")]
    if others := [each.user.username for each in ticked if each.user_id not in allowed]:
        administrators = User.objects.filter(is_administrator=True)
        lines.append(
            say(
                "These accounts are also in other teachers' classes, or are teachers', so only "
                "a site administrator ({administrators}) can reset them: {ids}",
                administrators=", ".join(each.name or each.username for each in administrators),
                ids=", ".join(others),
            )
        )
    title = say("Give them temporary passwords?")
    if asking := _ask_about(request, me, members, title, lines, say("Reset")):
        return asking
    return redirect("slips", me.classroom_id, passwords.issue((x.user for x in members), me.user))
