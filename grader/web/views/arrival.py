"""After a launch has signed someone in: their class, their seat in it, and the assignment."""

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse

from grader.text import say
from grader.web.access import refuse_during_exams, user_of
from grader.web.accounts import classes_taught_by
from grader.web.forms.classes import ClassForm
from grader.web.lti import links, people
from grader.web.lti.claims import Claims, short
from grader.web.lti.middleware import allowing
from grader.web.middleware import POLICY
from grader.web.models import AssignmentLink, Classroom, CourseLink, Launch, Member
from grader.web.models.platforms import origin_of
from grader.web.once import once
from grader.web.pages import Refusal, page, site_address
from grader.web.views.accounts import after_joining
from grader.web.views.launch import admitted, answered


@once
def arrive(request: HttpRequest, state: str) -> HttpResponse:
    launch, claims = answered(state)
    if launch.user != request.user:
        raise PermissionDenied
    role, course = admitted(launch, claims)
    if not course:
        return _choose_a_class(request, launch, claims)
    identity = get_object_or_404(user_of(request).identities, issuer=launch.platform.issuer)
    with transaction.atomic():
        course.lock()
        # Only the first time, or reloading an old page would bring back an old role.
        if Launch.objects.filter(pk=state, has_given_role=False).update(has_given_role=True):
            links.note_services(course, claims)
            people.seat(course, identity, role)
        me = course.classroom.members.filter(user=identity.user).first()
        link = None if claims.is_adding_a_link else links.link_for(course, claims)
    if not me:
        raise Refusal(say("This class is archived, so nothing in it can be changed."))
    if me.status != Member.Status.ACTIVE:
        return after_joining(request, me)
    if link or not (me.is_teacher and role == Member.Role.TEACHER):
        return _open(me, link)
    return _choose_an_assignment(request, me, course, claims)


def _open(me: Member, link: AssignmentLink | None) -> HttpResponse:
    assignment = link.assignment if link else None
    if assignment and assignment.is_exam:
        return redirect(assignment)
    place = f"#unit-{assignment.pk}" if assignment else ""
    return redirect(reverse("course_map", args=[me.classroom_id]) + place)


def _choose_a_class(request: HttpRequest, launch: Launch, claims: Claims) -> HttpResponse:
    """For a course that is opened for the first time, which only its teacher gets to."""
    refuse_during_exams(request)
    user, title = user_of(request), short(claims.context.title)
    own = classes_taught_by(user).filter(archived=False).order_by("-pk")
    chosen, form = request.POST.get("classroom"), None
    if launch.platform.may_start_classes or user.is_instructor:
        new = Classroom(name=title, joinable=False, has_roster=True)
        form = ClassForm(None if chosen else request.POST or None, instance=new)
        form.fields["time_zone"].widget.attrs["data-guess-zone"] = not form.is_bound
        form.fields = {name: form.fields[name] for name in ("name", "time_zone")}
    classroom = next((each for each in own if str(each.pk) == chosen), None)
    if not classroom and not (form and form.is_valid()):
        return page(request, "launch_class", title=title, own=own, form=form)
    launch.platform.lock()
    where = {"deployment": claims.deployment, "context": claims.context.id}
    if not launch.platform.courses.filter(**where).exists():  # a colleague may have been quicker
        if not classroom:
            assert form
            classroom = form.save()
            classroom.members.create(user=user, role=Member.Role.TEACHER)
        launch.platform.courses.create(**where, title=title, classroom=classroom)
    return redirect("lti_arrive", launch.state)


def _choose_an_assignment(
    request: HttpRequest, me: Member, course: CourseLink, claims: Claims
) -> HttpResponse:
    refuse_during_exams(request)
    assignments = {str(each.pk): each for each in course.classroom.assignments.order_by("-pk")}
    if (chosen := request.POST.get("assignment")) not in (*assignments, links.WHOLE_CLASS):
        new = reverse("new_assignment", args=[me.classroom_id], query={"next": request.path})
        return page(request, "launch_assignment", me=me, assignments=assignments, new=new)
    if not (claims.is_adding_a_link and claims.adding):
        return _open(me, links.point(course, claims, assignments.get(chosen)))
    back = str(claims.adding.get("deep_link_return_url"))
    if origin_of(back) not in course.platform.origins:
        reason = say("{address} is not one of this platform's addresses.", address=origin_of(back))
        raise Refusal(reason, 403, say("The site's administrator can add it."))
    url = site_address(request, reverse("lti_launch"))
    message = links.new_link(course, claims, assignments.get(chosen), url)
    response = page(request, "launch_return", back=back, message=message)
    origins = sorted(course.platform.origins)
    response["Content-Security-Policy"] = allowing(POLICY, "form-action", origins)
    return response
