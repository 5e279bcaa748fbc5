"""The class's similar answers."""

from django.http import HttpRequest, HttpResponse

from grader.batch.similarity.likeness import likenesses
from grader.web.models import Member
from grader.web.pages import page
from grader.web.views.marks import Selection


def similarity(request: HttpRequest, seat: Member) -> HttpResponse:
    selection = Selection.of(request, seat)
    alike = {
        level.id: likenesses(level, {who: each.code for who, each in results.items()})
        for level in selection.levels
        if (results := selection.best_results(level))
    }
    return page(request, "similarity", seat=seat, selection=selection, alike=alike)
