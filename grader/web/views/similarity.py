"""The class's similar answers."""

from django.http import HttpRequest, HttpResponse

from grader.batch.intake.handin import Student
from grader.batch.similarity.answers import answers_in, people_of
from grader.batch.similarity.likeness import likenesses
from grader.web.models import Member
from grader.web.pages import page
from grader.web.views.marks import Selection


def similarity(request: HttpRequest, seat: Member) -> HttpResponse:
    selection = Selection.of(request, seat)
    people = people_of([Student(x.user.username, x.user.name) for x in selection.students])
    alike = {
        level.id: found
        for level in selection.levels
        if (found := likenesses(level, answers_in(selection.best_results(level), people)))
    }
    return page(request, "similarity", seat=seat, selection=selection, alike=alike)
