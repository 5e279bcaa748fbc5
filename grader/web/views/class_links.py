"""A class's page about the platform's courses that open it, and the marks that go back there."""

from collections import defaultdict

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone
from django.views.decorators.http import require_POST

from grader.text import say
from grader.web.access import staff_required, teacher_even_when_archived, teacher_required
from grader.web.lti.marks import Delivery, deliveries_of
from grader.web.models import AssignmentLink, Member, SentMark
from grader.web.once import once
from grader.web.pages import page, question, tell


@staff_required
def class_links(request: HttpRequest, me: Member) -> HttpResponse:
    if not (courses := me.classroom.course_links.select_related("platform")):
        raise Http404
    deliveries: dict[int, list[Delivery]] = defaultdict(list)
    for delivery in (each for course in courses for each in deliveries_of(course)):
        deliveries[delivery.link.pk].append(delivery)
    return page(request, "class_links", me=me, courses=courses, deliveries=deliveries)


@require_POST
@once
@teacher_even_when_archived
def send_again(request: HttpRequest, me: Member) -> HttpResponse:
    sent = SentMark.objects.filter(link__course__classroom=me.classroom)
    sent.update(has_arrived=False, error="", refusals=0)
    me.classroom.course_links.update(failures=0, look_at=timezone.now())
    tell(request, say("The marks are being sent."))
    return redirect("class_links", me.classroom_id)


@once
@teacher_required
def unlink_assignment(request: HttpRequest, me: Member, link: int) -> HttpResponse:
    found = get_object_or_404(AssignmentLink, pk=link, course__classroom=me.classroom)
    if request.method == "POST":
        found.delete()
        return redirect("class_links", me.classroom_id)
    lines = [say("No more marks go to its column, until the link is opened again.")]
    title = say("Disconnect {name}?", name=found.assignment or me.classroom)
    return question(request, title, lines, say("Disconnect"), me=me)


@once
@teacher_even_when_archived
def unlink_course(request: HttpRequest, me: Member, course: int) -> HttpResponse:
    found = get_object_or_404(me.classroom.course_links, pk=course)
    if request.method == "POST":
        found.delete()
        return redirect("course_map", me.classroom_id)
    lines = [
        say("Its links will stop working, and no more marks will be sent."),
        say("Classes, accounts and marks are kept."),
    ]
    return question(request, say("Disconnect {name}?", name=found), lines, say("Disconnect"), me=me)
